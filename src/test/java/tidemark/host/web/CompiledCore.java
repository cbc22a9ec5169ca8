package tidemark.host.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import tidemark.data.JsonRow;
import tidemark.text.Json;
import tidemark.text.Resources;

/** {@code core.js} in a worker of Chromium, on a page that forbids {@code eval}. */
final class CompiledCore implements AutoCloseable {
    private static final int SHOWN = 160;

    private final Browser browser = new Browser();

    /**
     * @param kind one of those in {@code first-differences.js}
     * @param expected null if any result will do
     */
    record Call(String kind, String argument, String expected) {}

    CompiledCore() {
        browser.driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(20));
        browser.driver.get(
                "data:text/html,<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; worker-src blob:\">");
        browser.driver.executeScript(
                "window.core = new Worker(URL.createObjectURL(new Blob([...arguments])))",
                Resources.text("page/core.js"),
                Browser.resource("browser/first-differences.js"));
    }

    void assertGives(List<List<Call>> scripts) {
        List<List<Json>> hashed = scripts.stream()
                .map(calls -> calls.stream().map(CompiledCore::hashed).toList())
                .toList();
        List<?> firsts = (List<?>) browser.driver.executeAsyncScript(
                "const [scripts, done] = arguments; core.onmessage = ({ data }) => done(data);"
                        + "core.onerror = ({ message }) => done([{ at: 0, result: JSON.stringify([message ?? '']) }]); core.postMessage(scripts)",
                Json.of("scripts", hashed).toString());

        var differences = new ArrayList<String>();
        for (int script = 0; script < firsts.size(); script++) {
            if (firsts.get(script) instanceof Map<?, ?> first) {
                Call call = scripts.get(script).get(((Long) first.get("at")).intValue());
                differences.add(difference(
                        call, JsonRow.strings((String) first.get("result")).get(0)));
            }
        }
        assertEquals(
                0,
                differences.size(),
                () -> String.join("\n", differences.stream().distinct().limit(8).toList()) + "\n");
    }

    private static Json hashed(Call call) {
        return Json.of("kind", call.kind())
                .and("argument", call.argument())
                .and("hash", call.expected() == null ? null : call.expected().hashCode());
    }

    private static String difference(Call call, String result) {
        String expected = String.valueOf(call.expected());
        int at = Arrays.mismatch(expected.toCharArray(), result.toCharArray());
        long line = 1
                + expected.substring(0, at)
                        .chars()
                        .filter(letter -> letter == '\n')
                        .count();
        return around(call.argument(), 0) + ", in line " + line + "\n  Java:     " + around(expected, at)
                + "\n  Chromium: " + around(result, at);
    }

    private static String around(String text, int at) {
        return text.substring(Math.max(0, at - SHOWN / 2), Math.min(text.length(), at + SHOWN))
                .replace("\n", "⏎");
    }

    @Override
    public void close() {
        browser.close();
    }
}
