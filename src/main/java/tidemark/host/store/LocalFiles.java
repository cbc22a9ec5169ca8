package tidemark.host.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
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
        try (InputStream in = Files.newInputStream(UserFiles.path(name))) {
            byte[] bytes = in.readNBytes(SMALL_FILE_BYTES + 1);
            return bytes.length > SMALL_FILE_BYTES ? Optional.empty() : Optional.of(new String(bytes, encoding));
        } catch (NoSuchFileException missing) {
            throw new Refusal("noSuchFile", name);
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    @Override
    public Refusal unreadable(String name, IOException failure) {
        return UserFiles.unreadable(name, failure);
    }
}
