package tidemark.web;

import static java.util.Objects.requireNonNull;

import io.netty.channel.Channel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import tidemark.picture.Page;
import tidemark.picture.Snapshot;
import tidemark.text.Messages;

/** Serves the page, and tells every open copy of it when the run has changed. */
public final class WebServer {
    private static final int LONGEST_REQUEST = 8_192;
    private static final int WAITING_REQUESTS = 64;

    private final Messages messages;
    private final Page page;
    private final ChannelGroup listeners = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);
    private final AtomicReference<Snapshot> latest = new AtomicReference<>();

    /** Replaying a long run must hold up neither the sockets nor the console. */
    private final ExecutorService worker = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(WAITING_REQUESTS),
            new DefaultThreadFactory("page", true));

    public WebServer(Messages messages) {
        this.messages = messages;
        this.page = new Page(messages);
    }

    public void setUp(SocketChannel channel) {
        channel.pipeline()
                .addLast(
                        new HttpServerCodec(),
                        new HttpObjectAggregator(LONGEST_REQUEST),
                        new Requests(messages, page, () -> requireNonNull(latest.get()), listeners, worker));
    }

    /** A page that is behind in reading has a change waiting for it already, and will fetch the latest. */
    public void show(Snapshot snapshot) {
        latest.set(snapshot);
        listeners.writeAndFlush(Requests.changed(), Channel::isWritable);
    }
}
