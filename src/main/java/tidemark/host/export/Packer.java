package tidemark.host.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tidemark.host.store.LocalFiles;
import tidemark.host.store.UserFiles;
import tidemark.script.NamedFiles;
import tidemark.script.Samples;
import tidemark.script.ScriptFile;
import tidemark.text.Json;
import tidemark.text.Refusal;

/** This machine's files. It keeps the text of each that is read, since a lesson in a browser will need it. */
final class Packer implements NamedFiles {
    private final NamedFiles local = new LocalFiles();
    private final Map<String, String> lessons = new LinkedHashMap<>();
    private final Map<String, String> others = new LinkedHashMap<>();

    /** A file of that name comes first. */
    Optional<String> sampleCalled(String name) {
        return isFile(name)
                ? Optional.empty()
                : Samples.find(UserFiles.path(name).toString());
    }

    private static boolean isFile(String name) {
        return Files.exists(UserFiles.path(name)) && !Files.isDirectory(UserFiles.path(name));
    }

    /** Gives a file that has been read a name of its own in the page, without the folders that it is in here. */
    String takeAsLesson(String name) {
        String plain = String.valueOf(UserFiles.path(name).getFileName());
        String text = requireNonNull(others.remove(name));
        String own = plain;
        for (int copy = 2; lessons.containsKey(own) || others.containsKey(own); copy++) {
            own = plain.replaceFirst("(\\.\\w+)?$", "-" + copy + "$1");
        }
        lessons.put(own, text);
        return own;
    }

    /** Those that the lessons read. */
    List<String> dataFiles() {
        return List.copyOf(others.keySet());
    }

    Json json() {
        var json = new Json();
        lessons.forEach(json::and);
        others.forEach(json::and);
        return json;
    }

    private void keep(String name, Charset encoding) {
        if (isFile(name) && !others.containsKey(name)) {
            String text = UserFiles.text(name, encoding, CourseExport.MOST_BYTES)
                    .orElseThrow(() -> new Refusal("courseSize", CourseExport.MOST_MEGABYTES));
            others.put(name, text);
        }
    }

    @Override
    public ScriptFile open(String name, Charset encoding) {
        keep(name, encoding);
        return local.open(name, encoding);
    }

    @Override
    public boolean exists(String name) {
        return local.exists(name);
    }

    @Override
    public Optional<String> smallText(String name, Charset encoding) {
        keep(name, encoding);
        return local.smallText(name, encoding);
    }

    @Override
    public Refusal unreadable(String name, IOException failure) {
        return local.unreadable(name, failure);
    }
}
