package tidemark.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import tidemark.text.Refusal;
import tidemark.text.Spelling;

/** What can be opened on a host that has no files. */
public final class SamplesOnly implements NamedFiles {
    @Override
    public ScriptFile open(String name, Charset encoding) {
        String sample = Samples.find(name).orElseThrow(() -> noSample(name));
        return new ScriptFile(sample, Samples.open(sample), UTF_8);
    }

    private static Refusal noSample(String name) {
        return Spelling.nearest(name, Samples.names())
                .map(near -> new Refusal("fileNear", name, near))
                .orElseGet(() -> new Refusal("noFilesHere", name));
    }

    @Override
    public boolean exists(String name) {
        return false;
    }

    @Override
    public Optional<String> smallText(String name, Charset encoding) {
        throw new Refusal("noFilesHere", name);
    }

    @Override
    public Refusal unreadable(String name, IOException failure) {
        return new Refusal("read", name, failure.toString());
    }
}
