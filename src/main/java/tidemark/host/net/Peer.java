package tidemark.host.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.socket.SocketChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** The other end of a connection. Nothing here waits for it. */
public final class Peer {
    private final SocketChannel channel;
    private final InetSocketAddress address;

    Peer(SocketChannel channel) {
        this.channel = channel;
        this.address = channel.remoteAddress();
    }

    public String name() {
        return Network.name(address);
    }

    InetAddress host() {
        return address.getAddress();
    }

    public boolean isLoopback() {
        return address.getAddress().isLoopbackAddress();
    }

    /** False while the peer is too far behind in reading to be sent more. */
    public boolean isReady() {
        return channel.isWritable();
    }

    public void send(String text) {
        channel.writeAndFlush(Unpooled.wrappedBuffer(text.getBytes(UTF_8)), channel.voidPromise());
    }

    /** False once it is closed, or something that was sent could not be delivered. */
    public boolean isOpen() {
        return channel.isActive() && !channel.isOutputShutdown();
    }

    /** Closes it once all that was sent has gone out. */
    public void close() {
        channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
    }

    public void abort() {
        channel.close();
    }

    public void whenClosed(Runnable action) {
        channel.closeFuture().addListener(closed -> action.run());
    }
}
