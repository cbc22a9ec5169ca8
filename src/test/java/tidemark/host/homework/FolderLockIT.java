package tidemark.host.homework;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tidemark.jar.Jar;

class FolderLockIT extends InHomeworkFolder {
    @Test
    void runsAtOnceTakeTurnsAndNoneUndoesAnother() throws IOException {
        create("Ada\nBob\n");
        handIn("Ada.txt", right(0));
        handIn("Bob.txt", right(1));
        Files.writeString(folder.resolve("cyd.txt"), "Cyd\n");
        Files.writeString(folder.resolve("dee.txt"), "Dee\n");

        try (FileChannel lock = FileChannel.open(folder.resolve("hw").resolve(FolderLock.FILE), WRITE)) {
            var held = lock.lock();
            try (Jar ada = Jar.start(folder, "homework", "mark", "hw", "back/Ada.txt");
                    Jar bob = Jar.start(folder, "homework", "mark", "hw", "back/Bob.txt");
                    Jar cyd = Jar.start(folder, "homework", "new", "hw", "--students", "cyd.txt");
                    Jar dee = Jar.start(folder, "homework", "new", "hw", "--students", "dee.txt")) {
                Set<Jar> runs = Set.of(ada, bob, cyd, dee);
                runs.forEach(run -> run.awaitOutput("Waiting for it to finish"));
                held.release();
                for (Jar run : runs) {
                    assertEquals(0, run.finish().exitCode());
                }
            }
        }
        assertEquals(
                Set.of("Ada,7,7,marked", "Bob,7,7,marked", "Cyd,,7,missing", "Dee,,7,missing"),
                Set.copyOf(markOnly("nothing").subList(1, 5)));
    }
}
