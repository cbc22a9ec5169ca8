package tidemark.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import tidemark.text.Refusal;

/** The files that {@code load}, {@code lesson} and {@code job} can be given by name. The host says which there are. */
public interface NamedFiles {
    /** Opens the file of this name, or failing that the sample. A name that is neither is refused. */
    ScriptFile open(String name, Charset encoding);

    /** Whether a file has this name. A sample is no file. */
    boolean exists(String name);

    /** A file as it stands. A name that no file has is refused. */
    InputStream bytesOf(String name) throws IOException;

    /** What to tell the user when a file fails while it is read. */
    Refusal unreadable(String name, IOException failure);
}
