package tidemark.host.net;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;

/** Counts a server's connections. One address may have half of them, so that it cannot shut the others out. */
public final class ConnectionLimit {
    private final Map<InetAddress, Integer> byAddress = new HashMap<>();
    private final int mostFromOne;
    private int all;

    public ConnectionLimit(int mostFromOne) {
        this.mostFromOne = mostFromOne;
    }

    /** Returns whether there is room. If so, the connection has it until {@link #release}. */
    public synchronized boolean admit(InetAddress address) {
        if (all >= 2 * mostFromOne || byAddress.getOrDefault(address, 0) >= mostFromOne) {
            return false;
        }
        all++;
        byAddress.merge(address, 1, Integer::sum);
        return true;
    }

    public synchronized void release(InetAddress address) {
        all--;
        byAddress.computeIfPresent(address, (unused, count) -> count == 1 ? null : count - 1);
    }
}
