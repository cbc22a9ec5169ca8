package tidemark.jar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineIT {
    @TempDir
    Path folder;

    @Test
    void jarIsSmallAndRunsASampleFromAnywhere() throws Exception {
        assertTrue(Files.size(Jar.FILE) < 9_500_000);
        Path copy = Files.copy(
                Jar.FILE, Files.createDirectory(folder.resolve("a b")).resolve("t.jar"));
        Jar replay = new Jar(
                        folder, List.of(Jar.JAVA, "-jar", copy.toString(), "replay", "article", "--then", "samples"))
                .finish();
        assertSays(replay.stdout(), "10 events = 10 accepted", "article-late");
        assertEquals("", replay.stderr());
        assertEquals(0, replay.exitCode());
    }

    @Test
    void badLineIsReportedAndTheRestStillRuns() throws Exception {
        Jar replay = Jar.shell(folder, "printf 'a,1\\n\\na,12x\\na,2' | tidemark replay -");
        assertSays(replay.stderr(), "stdin, line 3: \"a,12x\"", "a,12000");
        assertSays(replay.stdout(), "2 events");
        assertEquals(1, replay.exitCode());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replay nowhere.txt           | no file or sample named nowhere.txt
            replay                       | FILE
            replay article --window 5    | --window: 5 needs a unit
            replay article --offset 1h   | --offset: the offset
            replay article --format xml  | not one of: table
            replay article --windw 5s    | Did you mean --window?
            --port 70000                 | from 0 to 65535
            """)
    void whatCannotStartSaysWhyInOneLine(String arguments, String message) throws Exception {
        Jar jar = Jar.run(folder, arguments.split(" "));
        assertSays(jar.stderr(), message);
        assertEquals(1, jar.stderr().lines().count());
        assertEquals(2, jar.exitCode());
    }

    @Test
    void homeworkIsWrittenAndMarked() throws IOException {
        Jar marked = Jar.shell(
                folder,
                "printf 'Ada\\nBob\\n' > names.txt; tidemark homework new hw --students names.txt --questions 3 --topics firing,sessions >&2 && tidemark homework mark hw hw/sheets/Ada.txt");
        assertEquals(
                List.of("student,score,out_of", "Ada,0,3", "Bob,,3"),
                marked.stdout()
                        .lines()
                        .map(row -> row.replaceFirst("(.*?,.*?,.*?),.*", "$1"))
                        .toList());
        assertSays(marked.stderr(), "Wrote 2 sheets", "Ada: blank: 1, 2, 3", "Bob: missing");
        assertEquals(0, marked.exitCode());
    }
}
