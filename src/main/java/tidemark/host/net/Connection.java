package tidemark.host.net;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Passes on one connection's lines, a batch at a time. While a batch waits its turn, the socket is not read. */
final class Connection extends ChannelInboundHandlerAdapter {
    private final Listener listener;
    private final ConnectionLimit clients;
    private Listener.@Nullable Receiver receiver;
    private List<String> batch = new ArrayList<>();
    private Optional<String> unbroken = Optional.empty();
    private String name = "";
    private InetAddress address = InetAddress.getLoopbackAddress();
    private boolean isTurnedAway;

    Connection(Listener listener, ConnectionLimit clients) {
        this.listener = listener;
        this.clients = clients;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        var peer = new Peer((SocketChannel) context.channel());
        name = peer.name();
        address = peer.host();
        if (!clients.admit(address)) {
            turnAway(context, Listener.Reason.TOO_MANY_CLIENTS);
            return;
        }

        receiver = listener.onOpen(peer);
        context.read();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (isTurnedAway) {
            return;
        }
        if (message instanceof String line) {
            batch.add(line);
        } else if (message instanceof LineDecoder.UnbrokenLine last) {
            unbroken = Optional.of(last.text());
        } else {
            turnAway(context, Listener.Reason.HTTP);
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        if (receiver != null && !batch.isEmpty()) {
            List<String> lines = batch;
            batch = new ArrayList<>();
            receiver.onLines(lines, context::read);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            end(context);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        end(context);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        // A client that vanishes is no error of the user's. Netty goes on to end the input, which is handled above.
    }

    private void end(ChannelHandlerContext context) {
        channelReadComplete(context);
        if (receiver != null) {
            receiver.onEnd(unbroken, () -> {
                clients.release(address);
                context.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
            });
            receiver = null;
        }
    }

    private void turnAway(ChannelHandlerContext context, Listener.Reason reason) {
        isTurnedAway = true;
        listener.onTurnedAway(name, reason);
        context.close();
    }
}
