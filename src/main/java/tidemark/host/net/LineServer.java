package tidemark.host.net;

import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.SocketChannel;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;

/**
 * Takes lines from connections, whether they come to it or it goes to them. Like {@code nc -l} it writes nothing
 * unasked: a reply to a sender that never reads resets the connection, and its unread lines are lost.
 */
public final class LineServer {
    /** From one address. */
    public static final int MAX_CLIENTS = 1_000;

    private static final int BATCH_BYTES = 16 * 1024;
    private static final WriteBufferWaterMark UNREAD_REPLIES = new WriteBufferWaterMark(1 << 20, 2 << 20);

    private final Network network;
    private final Listener listener;
    private final Charset charset;
    private final int maxLength;
    private final ConnectionLimit clients = new ConnectionLimit(MAX_CLIENTS);

    /** A line of more than {@code maxLength} characters is passed on cut, and just too long. */
    public LineServer(Network network, Listener listener, Charset charset, int maxLength) {
        this.network = network;
        this.listener = listener;
        this.charset = charset;
        this.maxLength = maxLength;
    }

    public InetSocketAddress listen(InetSocketAddress address) throws IOException {
        return network.listen(address, this::setUp);
    }

    /** Plays the part of the tutorial's Flink job: the client of an {@code nc -l}. */
    public void connect(InetSocketAddress address) {
        network.keepConnected(address, this::setUp);
    }

    private void setUp(SocketChannel channel) {
        // A failed reply must not close the connection while lines still wait in it.
        channel.config().setAllowHalfClosure(true).setAutoRead(false).setAutoClose(false);
        channel.config().setRecvByteBufAllocator(new FixedRecvByteBufAllocator(BATCH_BYTES));
        channel.config().setWriteBufferWaterMark(UNREAD_REPLIES);
        channel.pipeline().addLast(new LineDecoder(charset, maxLength), new Connection(listener, clients));
    }
}
