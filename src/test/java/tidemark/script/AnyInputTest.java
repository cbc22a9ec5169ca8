package tidemark.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.given;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tidemark.Given;
import tidemark.Seeds;
import tidemark.data.JsonRow;
import tidemark.run.Run;
import tidemark.table.Show;

/** Seeded properties of the line language. */
class AnyInputTest {
    private static final String[] PIECES = {
        "a",
        "0",
        "1000",
        "1538359882000",
        ",",
        ",",
        ";",
        "\t",
        "，",
        " ",
        "\"",
        "@1 ",
        "#",
        "set ",
        "say",
        "wait ",
        "watermark ",
        "end",
        "clock ",
        "why ",
        "expect ",
        "compare ",
        "window ",
        "columns ",
        "separator ",
        "undo",
        "remove ",
        "tune ",
        "timeline ",
        "key",
        "time",
        "partition",
        "{\"",
        "\":",
        "}",
        "-",
        "+",
        "s",
        ":",
        ".",
        "2018-10-01",
        "10:11:22",
        "999999999999999999",
        "E+12",
        "`",
        "> ",
        "1. ",
        "=",
        "_",
        "\\",
        "\u001b[",
        "\u0085",
        "\u202e",
        "😀",
        "\ud800",
        "\n",
        "\r"
    };

    private static String nonsense(Random random, int most) {
        return random.ints(1 + random.nextInt(most), 0, PIECES.length)
                .mapToObj(i -> PIECES[i])
                .collect(Collectors.joining());
    }

    @Test
    void anyBytesGiveAStepOrAMessage() {
        var random = new Random(1);
        for (int round = 0; round < Seeds.share(3_000); round++) {
            var run = given("a,1000");
            for (int line = 0; line < 12; line++) {
                byte[] bytes = nonsense(random, 7).getBytes(UTF_8);
                if (random.nextInt(5) == 0) {
                    random.nextBytes(bytes);
                }
                String text = new String(bytes, UTF_8);
                Run before = run.run();
                String printed = Assertions.assertDoesNotThrow(
                        () -> run.file(random.nextBoolean() ? "in.txt" : "in.csv", bytes), text);
                assertTrue(printed.chars().noneMatch(c -> Character.isISOControl(c) && c != '\n'), text);
                boolean mayBeSilent = text.matches("(?s)[\\s,;，\"\\p{Z}\\x1c-\\x1f]*|.*(#|set |say|clock |expect ).*");
                assertTrue(!printed.isEmpty() || mayBeSilent || !run.run().equals(before), text);
            }
        }
    }

    @Test
    void epochNumberThatLooksLikeADateSurvivesSaveAndLoad(@TempDir Path folder) {
        for (String layout : List.of("set separator auto", "set separator space")) {
            var run = given("a,20181001101122L", "watermark 20181001101122L", layout);
            var steps = run.steps();
            run.after("save " + folder.resolve("run.txt") + " --force", "load " + folder.resolve("run.txt"));
            assertEquals(steps, run.steps());
        }
    }

    @Test
    void anyKeySurvivesSaveAndLoad(@TempDir Path folder) {
        var random = new Random(2);
        List<String> keys = Stream.concat(
                        Stream.of(
                                "#a",
                                "@1 x",
                                "set x",
                                "say",
                                "say x",
                                " a ",
                                "1. a",
                                "> a",
                                "1)a",
                                "a,b",
                                "a;1",
                                "a\tb",
                                "a\nb",
                                "\"",
                                "{\"a\":1}",
                                "key",
                                "\ufeffa",
                                "\ufffd",
                                "\0",
                                "end"),
                        Stream.generate(() -> nonsense(random, 4)).limit(5_000))
                .toList();
        for (String layout : List.of("set separator auto", "set separator space", "set columns time,_,key")) {
            var run = new Given().show(Show.NONE);
            keys.forEach(key -> run.after("{\"key\":" + JsonRow.quote(key) + ",\"time\":1}"));
            run.after(layout, "save " + folder.resolve("keys.txt") + " --force", "load " + folder.resolve("keys.txt"));
            assertEquals(
                    keys,
                    run.placements().stream().map(each -> each.event().key()).toList());
        }
    }

    @Test
    void shortCutForPlainRowsReadsWhatTheLongWayReads() {
        var random = new Random(4);
        for (int round = 0; round < 200; round++) {
            String[] lines = Stream.generate(() -> random.nextInt(9) == 0
                            ? nonsense(random, 4).replaceAll("[\\r\\n\\ud800]", "")
                            : "k-_9Z".repeat(14).substring(random.nextInt(70)) + ","
                                    + "0123456789012345678901".substring(random.nextInt(22)))
                    .limit(60)
                    .toArray(String[]::new);
            lines[0] = "a,1";
            var slow = given();
            var fast = given();
            slow.from(Source.piped("in.txt"), lines);
            fast.file("in.txt", String.join(round % 2 == 0 ? "\n" : "\r\n", lines));
            assertEquals(slow.steps(), fast.steps());
            assertEquals(slow.console().hasRefused(), fast.console().hasRefused());
        }
    }
}
