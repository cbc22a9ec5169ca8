package tidemark.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.assertSays;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SocketIT {
    @TempDir
    Path folder;

    @Test
    void allLinesArriveFromAClientThatNeverReads() throws Exception {
        try (var console = Jar.start(folder, "--port", "0", "--show", "firings", "--window", "1d")) {
            try (Socket socket = console.connect()) {
                String lines = IntStream.range(0, 200_000)
                        .mapToObj(i -> "a," + i + "\n")
                        .collect(Collectors.joining());
                socket.getOutputStream().write((lines + "end").getBytes(UTF_8));
            }
            console.awaitOutput("FIRE");
            assertSays(console.stdout(), "count 200000");
        }
    }

    @Test
    void twoHundredClientsEachKeepTheirOrder() throws Exception {
        try (var console = Jar.start(folder, "--port", "0", "--format", "csv")) {
            var sockets = new ArrayList<Socket>();
            for (int client = 0; client < 200; client++) {
                sockets.add(console.connect());
            }
            for (int line = 0; line < 50; line++) {
                for (int client = 0; client < 200; client++) {
                    sockets.get(client)
                            .getOutputStream()
                            .write(("c" + client + "," + line + (line < 49 ? "\r\n" : "")).getBytes(UTF_8));
                }
            }
            for (Socket socket : sockets) {
                socket.close();
            }
            console.awaitOutput("\n10000,event");
            Map<String, List<Integer>> times = console.stdout()
                    .lines()
                    .skip(1)
                    .map(row -> row.split(","))
                    .collect(Collectors.groupingBy(
                            row -> row[2], Collectors.mapping(row -> Integer.parseInt(row[3]), Collectors.toList())));
            assertEquals(200, times.size());
            times.values()
                    .forEach(each -> assertEquals(IntStream.range(0, 50).boxed().toList(), each));
        }
    }

    @Test
    void samplePipedInTwiceGivesTheSameTableAsReplay() throws Exception {
        try (var console = Jar.start(folder, "--port", "0")) {
            String table = Jar.run(folder, "replay", "article").stdout().split("\n\n")[0] + "\n";
            for (int time = 1; time <= 2; time++) {
                try (var nc = new Jar(folder, List.of("nc", "127.0.0.1", "" + console.port()))) {
                    nc.type(Files.readString(Path.of("samples/article.txt")));
                    int tables = time;
                    Jar.until(() -> console.stdout().split("count 2.*\n", -1).length > tables);
                }
            }
            assertEquals(table + "\n" + table, console.stdout());
        }
    }

    @Test
    void sendShowsItsRowsAndErrors() throws Exception {
        Files.writeString(folder.resolve("in.txt"), "a,1000\na,12x\na,20000");
        try (var console = Jar.start(folder, "--port", "0")) {
            Jar send = Jar.run(folder, "send", "in.txt", "--to", "localhost:" + console.port(), "--pace", "1ms");
            assertSays(send.stdout(), "FIRE a");
            assertSays(send.stderr(), "line 2: \"a,12x\"");
            assertEquals(1, send.exitCode());
        }
    }

    @Test
    void connectWaitsForARealNetcatAndReconnects() throws Exception {
        int port;
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
        try (var console = Jar.start(folder, "--connect", "127.0.0.1:" + port)) {
            console.awaitOutput("waiting for nc -l");
            for (String key : List.of("one", "two")) {
                try (var nc = new Jar(folder, List.of("nc", "-l", "127.0.0.1", "" + port))) {
                    nc.type(key + ",1000");
                    console.awaitOutput(key + "  ");
                }
            }
            assertSays(console.stdout(), "1 one", "2 two");
        }
    }

    @Test
    void portInUseGetsOneLineThatNamesTheWaysOut() throws Exception {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Jar console = Jar.run(folder, "--port", "" + taken.getLocalPort());
            assertEquals(2, console.exitCode());
            assertEquals(1, console.stderr().lines().count());
            assertSays(console.stderr(), "nc -l", "--connect", "--port");
        }
    }
}
