package tidemark.host.cli;

import io.netty.util.NetUtil;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tidemark.host.classroom.Venue;
import tidemark.host.net.Network;
import tidemark.host.web.StudentServer;

/** Opens the students' page on the address that the console is bound to, and finds how the room reaches that. */
final class ClassPorts {
    private static final int USUAL_PORT = 9002;

    private final Network network;
    private final Supplier<StudentServer> server;

    /** By port. The page stays on each, for the phones that have joined there. */
    private final Map<Integer, InetSocketAddress> served = new HashMap<>();

    private @Nullable InetSocketAddress page;

    ClassPorts(Network network, Supplier<StudentServer> server) {
        this.network = network;
        this.server = server;
    }

    /** {@code lines} is the console's own socket. */
    Venue.Doors open(InetSocketAddress lines, OptionalInt port) {
        int wanted = port.orElse(0);
        if (served.containsKey(wanted)) {
            page = served.get(wanted);
        } else if (page == null || wanted != 0) {
            page = network.listenForPage(lines.getAddress(), port, USUAL_PORT, server.get()::setUp);
            served.put(page.getPort(), page);
        }
        InetAddress bound = lines.getAddress();
        String host = NetUtil.toAddressString(bound.isAnyLocalAddress() ? ownAddress() : bound);
        return new Venue.Doors(host, lines.getPort(), page.getPort(), bound.isLoopbackAddress());
    }

    /** A laptop also has addresses for containers, virtual machines and VPNs, which no phone can reach. */
    private static boolean isVirtual(NetworkInterface adapter) {
        String names = adapter.getName() + " " + adapter.getDisplayName();
        return names.matches("(?i).*(docker|br-|bridge|virbr|veth|vmnet|vbox|virtual|tun|tap|wg\\d|tailscale).*");
    }

    private static InetAddress ownAddress() {
        try {
            return NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparing(ClassPorts::isVirtual).thenComparing(NetworkInterface::getIndex))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(each ->
                            each instanceof Inet4Address && !each.isLoopbackAddress() && !each.isLinkLocalAddress())
                    .findFirst()
                    .orElse(InetAddress.getLoopbackAddress());
        } catch (SocketException unknown) {
            return InetAddress.getLoopbackAddress();
        }
    }
}
