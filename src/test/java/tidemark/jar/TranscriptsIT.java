package tidemark.jar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.engine.Setting.ZONE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tidemark.Given;
import tidemark.script.Source;
import tidemark.text.Language;

/**
 * Holds every {@code console} block in the docs true. A block starts with {@code $} or with the prompt. Before one at
 * the prompt, a comment {@code <!-- given: a; b -->} types lines unseen, and a {@code text} block of {@code nc} sends
 * its lines. The shell of {@code NAME.md} starts with the files in {@code src/test/resources/transcripts/NAME}.
 * {@code -Dtranscripts=write} rewrites the blocks.
 */
class TranscriptsIT {
    private static final Pattern BLOCK = Pattern.compile("(?s)(?:<!-- given: (?<given>[^\\n]*?) -->\\n"
            + "|```text\\n\\$ nc localhost 9000\\n(?<sent>[^`]*)```[^`]*)?```console\\n(?<transcript>.*?)```");
    private static final String PROMPT = "tidemark> ";

    @TempDir
    Path folder;

    static List<Path> documents() throws IOException {
        try (Stream<Path> top = Files.list(Path.of(""));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(top, docs)
                    .filter(path -> path.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("documents")
    void transcriptsAreWhatTidemarkPrints(Path document) throws IOException {
        copyFilesOf(document);
        String text = Files.readString(document);
        var actual = new StringBuilder();
        Matcher block = BLOCK.matcher(text);
        int at = 0;
        while (block.find()) {
            boolean chinese = document.toString().contains("zh-CN");
            String transcript = block.group("transcript");
            String printed = transcript.startsWith("$ ") ? inShell(transcript) : atPrompt(block, chinese);
            actual.append(text, at, block.start("transcript")).append(printed);
            at = block.end("transcript");
        }
        actual.append(text.substring(at));
        if ("write".equals(System.getProperty("transcripts"))) {
            Files.writeString(document, actual);
        }
        assertEquals(Files.readString(document), actual.toString());
    }

    private void copyFilesOf(Path document) throws IOException {
        String name = document.getFileName().toString().replace(".md", "");
        Path files = Path.of("src/test/resources/transcripts", name);
        if (!Files.isDirectory(files)) {
            return;
        }
        try (Stream<Path> all = Files.walk(files)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(files.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private String inShell(String transcript) throws IOException {
        var printed = new StringBuilder();
        for (String line :
                transcript.lines().filter(each -> each.startsWith("$ ")).toList()) {
            String command = line.substring(2).replace("scripts/tidemark", "tidemark");
            String output = Jar.shell(folder, "{ " + command + "; } 2>&1").stdout();
            printed.append(line).append('\n').append(asOnATerminal(output));
        }
        return printed.toString();
    }

    /** A sheet has a byte-order mark and CSV has carriage returns, and neither shows. */
    private static String asOnATerminal(String output) {
        return output.replace("\uFEFF", "").replace("\r\n", "\n");
    }

    private static String atPrompt(Matcher block, boolean chinese) {
        Given console = Given.live().option(ZONE, "Asia/Shanghai").language(chinese ? Language.ZH : Language.EN);
        if (block.group("given") != null) {
            console.after(block.group("given").split("; "));
        }
        var printed = new StringBuilder();
        if (block.group("sent") != null) {
            printed.append(
                    console.from(Source.client("nc", true), block.group("sent").split("\n")));
        }
        block.group("transcript")
                .lines()
                .filter(line -> line.startsWith(PROMPT))
                .forEach(line -> printed.append(line)
                        .append('\n')
                        .append(console.type(line.substring(PROMPT.length())).replaceFirst("^\n", "")));
        return printed.toString();
    }
}
