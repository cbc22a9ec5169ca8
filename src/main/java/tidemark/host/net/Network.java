package tidemark.host.net;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tidemark.text.Refusal;

/** The one event loop that all of Tidemark's sockets share. */
public final class Network implements AutoCloseable {
    static {
        // Netty would look for a hardware address, and warn on a machine that has only loopback.
        System.setProperty("io.netty.machineId", "02:00:00:00:00:01");
        // Newer JDKs warn about sun.misc.Unsafe.
        System.setProperty("io.netty.noUnsafe", "true");
    }

    private final EventLoopGroup loop =
            new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("network", true), NioIoHandler.newFactory());

    /** Listens, and returns the address with the port that was taken. */
    public InetSocketAddress listen(InetSocketAddress address, Consumer<SocketChannel> setUp) throws IOException {
        SocketProtocolFamily family =
                address.getAddress() instanceof Inet6Address ? SocketProtocolFamily.INET6 : SocketProtocolFamily.INET;
        ChannelFactory<ServerChannel> channels = () -> new NioServerSocketChannel(SelectorProvider.provider(), family);
        ChannelFuture bound = new ServerBootstrap()
                .group(loop)
                .channelFactory(channels)
                .childHandler(initializer(setUp))
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw bound.cause() instanceof IOException failure ? failure : new IOException(bound.cause());
        }
        return (InetSocketAddress) bound.channel().localAddress();
    }

    /** On the port that was asked for. With none, on the usual one, or if that is taken on any. */
    public InetSocketAddress listenForPage(
            InetAddress host, OptionalInt port, int usual, Consumer<SocketChannel> setUp) {
        try {
            return listen(new InetSocketAddress(host, port.orElse(usual)), setUp);
        } catch (IOException taken) {
            if (port.isPresent()) {
                throw new Refusal("webPort", port.getAsInt(), String.valueOf(taken.getMessage()));
            }
            return listenForPage(host, OptionalInt.of(0), usual, setUp);
        }
    }

    /** Connects, and connects again whenever that fails or the connection ends. */
    void keepConnected(InetSocketAddress address, Consumer<SocketChannel> setUp) {
        if (loop.isShuttingDown()) {
            return;
        }
        new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .handler(initializer(setUp))
                .connect(address)
                .channel()
                .closeFuture()
                .addListener(closed -> {
                    if (!loop.isShuttingDown()) {
                        loop.schedule(() -> keepConnected(address, setUp), 250, TimeUnit.MILLISECONDS);
                    }
                });
    }

    private static ChannelInitializer<SocketChannel> initializer(Consumer<SocketChannel> setUp) {
        return new ChannelInitializer<>() {
            @Override
            protected void initChannel(SocketChannel channel) {
                setUp.accept(channel);
            }
        };
    }

    /** {@code 127.0.0.1:9000} */
    public static String name(InetSocketAddress address) {
        return NetUtil.toSocketAddressString(NetUtil.toAddressString(address.getAddress()), address.getPort());
    }

    @Override
    public void close() {
        loop.shutdownGracefully(0, 200, TimeUnit.MILLISECONDS).awaitUninterruptibly(500);
    }
}
