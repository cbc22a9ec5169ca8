package tidemark.host.web;

import static java.util.Objects.requireNonNull;

import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.engine.limit.Rejection;
import tidemark.host.page.Html;
import tidemark.page.LivePage;
import tidemark.page.Snapshot;
import tidemark.text.Messages;
import tidemark.text.Refusal;

/** Serves the page. Each open copy asks whether anything has changed, since a browser keeps only six connections open. */
public final class WebServer {
    private static final int LONGEST_REQUEST = 8_192;
    private static final int WAITING_REQUESTS = 64;

    /** Another site that makes its own name resolve to this machine still has to send that name. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?");

    private final Messages messages;
    private final LivePage page;
    private final Html html = Html.ofRun();

    /** It starts anywhere, so that a page notices a console that was started again. */
    private final AtomicLong version =
            new AtomicLong(ThreadLocalRandom.current().nextLong());

    private volatile @Nullable Snapshot latest;

    /** Replaying a long run must hold up neither the sockets nor the console. */
    private final Executor worker;

    public WebServer(Messages messages) {
        this.messages = messages;
        this.page = new LivePage(messages);
        var waiting = new ArrayBlockingQueue<Runnable>(WAITING_REQUESTS);
        this.worker =
                new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, waiting, new DefaultThreadFactory("page", true));
    }

    public void setUp(SocketChannel channel) {
        new HttpConnection(channel, html.policy(), LONGEST_REQUEST).serve(this::answer);
    }

    public void show(Snapshot snapshot) {
        latest = snapshot;
        version.incrementAndGet();
    }

    private void answer(FullHttpRequest request, HttpConnection out) {
        var address = new QueryStringDecoder(request.uri());
        String path = address.rawPath();
        boolean isForeign = request.headers().get("Sec-Fetch-Site", "none").endsWith("-site") && !path.equals("/");
        if (isForeign || !OWN_HOST.matcher(request.headers().get("Host", "")).matches()) {
            out.fail(HttpResponseStatus.FORBIDDEN);
        } else if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
            out.fail(HttpResponseStatus.METHOD_NOT_ALLOWED);
        } else if (path.equals("/")) {
            out.send(HttpConnection.HTML, html.document(messages, null));
        } else if (path.equals("/version")) {
            out.send(HttpConnection.PLAIN, Long.toString(version.get()));
        } else if (path.equals("/view") || path.equals("/why")) {
            try {
                worker.execute(() -> compute(address, out));
            } catch (RejectedExecutionException busy) {
                out.fail(HttpResponseStatus.SERVICE_UNAVAILABLE);
            }
        } else {
            out.fail(HttpResponseStatus.NOT_FOUND);
        }
    }

    private void compute(QueryStringDecoder address, HttpConnection out) {
        try {
            out.send(HttpConnection.JSON, json(address.rawPath().equals("/why"), address.parameters()));
        } catch (Refusal | Rejection refused) {
            out.explain(HttpResponseStatus.BAD_REQUEST, messages.say(Refusal.reasonOf(refused)));
        } catch (IllegalArgumentException badEscape) {
            out.fail(HttpResponseStatus.BAD_REQUEST);
        } catch (RuntimeException | OutOfMemoryError bug) {
            out.explain(HttpResponseStatus.INTERNAL_SERVER_ERROR, messages.say("console.bug", bug.toString()));
        }
    }

    private String json(boolean isWhy, Map<String, List<String>> parameters) {
        var first = new HashMap<String, String>();
        parameters.forEach((name, values) -> first.put(name, values.get(0)));
        return page.answer(isWhy, requireNonNull(latest), first).toString();
    }
}
