package tidemark.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.assertSays;

import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tidemark.text.Language;
import tidemark.text.Messages;

class SendCommandTest {
    private static final int PATIENCE_MILLIS = 30_000;

    @Test
    void fileThatIsCutShortIsSentAsFarAsItIsWholeAndThenReported(@TempDir Path folder) throws Exception {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write("a,1000\nb,2000\nc,3456789\n".getBytes(UTF_8));
        }
        Path cut = Files.write(folder.resolve("cut.csv.gz"), Arrays.copyOf(packed.toByteArray(), packed.size() - 12));
        var said = new ByteArrayOutputStream();
        try (var console = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            String[] words = {"send", cut.toString(), "--to", "127.0.0.1:" + console.getLocalPort()};
            Arguments arguments = Arguments.parse(words, new Messages(Language.EN));
            var sending = new FutureTask<>(() -> SendCommand.run(arguments, new StreamDisplay(said, said)));
            new Thread(sending).start();
            console.setSoTimeout(PATIENCE_MILLIS);
            try (Socket client = console.accept()) {
                client.setSoTimeout(PATIENCE_MILLIS);
                assertEquals(
                        "\ufeffecho on data\na,1000\nb,2000\n",
                        new String(client.getInputStream().readAllBytes(), UTF_8));
            }
            assertEquals(Main.REFUSED, sending.get());
        }
        assertSays(said.toString(UTF_8), "cut.csv.gz", "it was cut short");
    }
}
