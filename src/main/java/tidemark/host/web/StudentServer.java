package tidemark.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import tidemark.host.classroom.StudentPage;
import tidemark.host.net.ConnectionLimit;
import tidemark.host.page.Html;

/** Serves the students' page. It has two addresses, and knows no file, run or setting. */
public final class StudentServer {
    private static final int LONGEST_REQUEST = 4_096;
    private static final int MOST_FROM_ONE_ADDRESS = 3_000;
    private static final int IDLE_SECONDS = 30;

    private final Html html = Html.ofStudent();

    private final ConnectionLimit connections = new ConnectionLimit(MOST_FROM_ONE_ADDRESS);
    private final StudentPage page;
    private final Executor consoleThread;

    public StudentServer(StudentPage page, Executor consoleThread) {
        this.page = page;
        this.consoleThread = consoleThread;
    }

    public void setUp(SocketChannel channel) {
        InetAddress from = channel.remoteAddress().getAddress();
        if (!connections.admit(from)) {
            channel.close();
            return;
        }
        channel.closeFuture().addListener(closed -> connections.release(from));
        channel.pipeline().addLast(new ReadTimeoutHandler(IDLE_SECONDS));
        var isWaiting = new AtomicBoolean();
        new HttpConnection(channel, html.policy(), LONGEST_REQUEST)
                .serve((request, out) -> answer(request, out, isWaiting));
    }

    /** A connection gets one reply at a time, so it can fill neither the console's queue nor the memory. */
    private void answer(FullHttpRequest request, HttpConnection out, AtomicBoolean isWaiting) {
        var address = new QueryStringDecoder(request.uri());
        if (isWaiting.get() || !out.channel().isWritable()) {
            out.channel().close();
        } else if (request.method().equals(HttpMethod.GET) && address.rawPath().equals("/")) {
            String wanted =
                    fieldsOf(address).getOrDefault("lang", request.headers().get("Accept-Language", ""));
            out.send(HttpConnection.HTML, html.document(StudentPage.messagesFor(wanted), null));
        } else if (request.method().equals(HttpMethod.POST) && address.rawPath().equals("/state")) {
            ask(fieldsOf(new QueryStringDecoder(request.content().toString(UTF_8), false)), out, isWaiting);
        } else {
            out.fail(HttpResponseStatus.NOT_FOUND);
        }
    }

    private void ask(Map<String, String> fields, HttpConnection out, AtomicBoolean isWaiting) {
        String host = NetUtil.toAddressString(out.channel().remoteAddress().getAddress());

        isWaiting.set(true);
        consoleThread.execute(() -> {
            String reply = page.handle(host, fields).toString();
            out.channel().eventLoop().execute(() -> {
                isWaiting.set(false);
                out.send(HttpConnection.JSON, reply);
            });
        });
    }

    private static Map<String, String> fieldsOf(QueryStringDecoder query) {
        var fields = new HashMap<String, String>();
        query.parameters().forEach((name, values) -> fields.put(name, values.get(0)));
        return fields;
    }
}
