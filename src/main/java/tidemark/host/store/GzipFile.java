package tidemark.host.store;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A gzip file's bytes. If it is cut short it gives all that it has, and the fault comes when it is closed. */
final class GzipFile extends GZIPInputStream {
    private @Nullable EOFException cutShort;

    GzipFile(InputStream packed) throws IOException {
        super(packed, 1 << 16);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
            return super.read(bytes, offset, length);
        } catch (EOFException early) {
            cutShort = early;
            return -1;
        }
    }

    @Override
    public void close() throws IOException {
        super.close();
        if (cutShort != null) {
            throw cutShort;
        }
    }
}
