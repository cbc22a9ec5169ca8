package tidemark.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import java.util.function.BiConsumer;

/** One connection to a page's server. No response may be cached, framed or taken for another type. */
record HttpConnection(SocketChannel channel, String policy, int longestRequest) {
    static final String JSON = "application/json";
    static final String PLAIN = "text/plain; charset=utf-8";
    static final String HTML = "text/html; charset=utf-8";

    /** The server gets the requests that are well formed. */
    void serve(BiConsumer<FullHttpRequest, HttpConnection> server) {
        var handler = new SimpleChannelInboundHandler<FullHttpRequest>() {
            @Override
            protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
                if (request.decoderResult().isFailure()) {
                    fail(HttpResponseStatus.BAD_REQUEST);
                } else {
                    server.accept(request, HttpConnection.this);
                }
            }

            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                context.close();
            }
        };
        channel.pipeline().addLast(new HttpServerCodec(), new HttpObjectAggregator(longestRequest), handler);
    }

    void send(String type, String body) {
        send(HttpResponseStatus.OK, type, body);
    }

    ChannelFuture explain(HttpResponseStatus status, String problem) {
        return send(status, PLAIN, problem);
    }

    void fail(HttpResponseStatus status) {
        explain(status, status.reasonPhrase()).addListener(ChannelFutureListener.CLOSE);
    }

    private ChannelFuture send(HttpResponseStatus status, String type, String body) {
        byte[] bytes = body.getBytes(UTF_8);
        var response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(bytes));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, type)
                .set(HttpHeaderNames.CACHE_CONTROL, "no-store")
                .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, policy + "; frame-ancestors 'none'")
                .set("x-content-type-options", "nosniff")
                .set(HttpHeaderNames.CONTENT_LENGTH, bytes.length);
        return channel.writeAndFlush(response);
    }
}
