package tidemark.host.classroom;

import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tidemark.Given;
import tidemark.page.ClassBoard;
import tidemark.script.Source;

/** A teacher with an open class, and the means to be its students. */
abstract class InAClass {
    @TempDir
    Path folder;

    final Given teacher = Given.live().withPorts();
    String code;
    int ports;

    /** A client with a display of its own. */
    final class Client {
        final Given screen = new Given();
        final Source source;

        Client(boolean isLocal) {
            source = Source.client((isLocal ? "127.0.0.1:" : "192.0.2.7:") + ++ports, isLocal);
            teacher.host().onConnect(source, screen);
        }

        String send(String... lines) {
            return screen.printedBy(() -> teacher.from(source, lines));
        }
    }

    Client student(String name) {
        var client = new Client(true);
        assertSays(client.send("join " + code + " " + name), "Welcome");
        return client;
    }

    String phone(String... fields) {
        var map = new HashMap<String, String>();
        IntStream.range(0, fields.length / 2).forEach(at -> map.put(fields[2 * at], fields[2 * at + 1]));
        return teacher.host().classroom().page().handle("192.0.2.9", map).toString();
    }

    List<String> exported() throws IOException {
        teacher.type("export answers --force " + folder.resolve("answers.csv"));
        return Files.readAllLines(folder.resolve("answers.csv"));
    }

    ClassBoard board() {
        return teacher.host().board().orElseThrow();
    }

    String keyOf(String name) {
        return phone("code", code, "name", name).replaceFirst(".*(key-\\w+).*", "$1");
    }

    @BeforeEach
    void openClass() {
        String invitation = teacher.type("class");
        assertSays(invitation, "nc 127.0.0.1 1", "send --to 127.0.0.1:1", "http://127.0.0.1:2/", "--bind 0.0.0.0");
        code = invitation.replaceFirst("(?s).*join (\\d{6}) NAME.*", "$1");
    }
}
