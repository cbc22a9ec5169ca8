package tidemark.host.store;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Optional;
import tidemark.script.NamedFiles;
import tidemark.script.ScriptFile;
import tidemark.text.Refusal;

/** This machine's files, as the core asks for them. */
public final class LocalFiles implements NamedFiles {
    @Override
    public ScriptFile open(String name, Charset encoding) {
        return UserFiles.open(name, encoding);
    }

    @Override
    public boolean exists(String name) {
        return Refusal.unlessRefused(() -> UserFiles.path(name))
                .filter(Files::exists)
                .isPresent();
    }

    @Override
    public Optional<String> smallText(String name, Charset encoding) {
        return UserFiles.text(name, encoding, SMALL_FILE_BYTES);
    }

    @Override
    public Refusal unreadable(String name, IOException failure) {
        return UserFiles.unreadable(name, failure);
    }
}
