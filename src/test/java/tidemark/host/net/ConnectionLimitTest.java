package tidemark.host.net;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import org.junit.jupiter.api.Test;

class ConnectionLimitTest {
    @Test
    void oneAddressGetsHalfOfTheConnections() throws IOException {
        var limit = new ConnectionLimit(1);
        InetAddress first = InetAddress.getByAddress(new byte[] {10, 0, 0, 1});
        InetAddress third = InetAddress.getByAddress(new byte[] {10, 0, 0, 3});

        assertTrue(limit.admit(first));
        assertFalse(limit.admit(first));
        assertTrue(limit.admit(InetAddress.getByAddress(new byte[] {10, 0, 0, 2})));
        assertFalse(limit.admit(third));
        limit.release(first);
        assertTrue(limit.admit(third));
    }
}
