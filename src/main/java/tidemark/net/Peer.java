package tidemark.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import java.net.InetSocketAddress;

/** The other end of a connection. */
public final class Peer {
    private final Channel channel;
    private final InetSocketAddress address;

    Peer(Channel channel) {
        this.channel = channel;
        this.address = (InetSocketAddress) channel.remoteAddress();
    }

    public String name() {
        return Network.name(address);
    }

    public boolean isLoopback() {
        return address.getAddress().isLoopbackAddress();
    }

    /** Sends text without waiting. Returns false, and sends nothing, while the peer is too far behind in reading. */
    public boolean offer(String text) {
        if (!channel.isWritable()) {
            return false;
        }
        channel.writeAndFlush(Unpooled.wrappedBuffer(text.getBytes(UTF_8)), channel.voidPromise());
        return true;
    }
}
