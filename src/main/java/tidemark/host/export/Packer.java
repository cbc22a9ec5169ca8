package tidemark.host.export;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tidemark.console.DryRun;
import tidemark.host.store.LocalFiles;
import tidemark.host.store.UserFiles;
import tidemark.screen.Options;
import tidemark.script.NamedFiles;
import tidemark.script.Samples;
import tidemark.script.ScriptFile;
import tidemark.text.Json;
import tidemark.text.Refusal;

/** This machine's files. It keeps the text of each that is read, since a lesson in a browser will need it. */
final class Packer implements NamedFiles {
    private static final Pattern SETS_ZONE = Pattern.compile("(?im)^\\h*set\\h+zone\\b");

    /** After the title's comments, and after each {@code reset}. */
    private static final Pattern RUN_START =
            Pattern.compile("(?im)^\\h*reset\\h*\\R|\\A\ufeff?(?:\\h*#.*\\R)*+(?!\\h*reset\\h*\\R)");

    private final NamedFiles local = new LocalFiles();
    private final Map<String, String> lessons = new LinkedHashMap<>();
    private final Map<String, String> data = new LinkedHashMap<>();

    /** A file of that name comes first. */
    Optional<String> sampleCalled(String name) {
        return isFile(name)
                ? Optional.empty()
                : Samples.find(UserFiles.path(name).toString());
    }

    private static boolean isFile(String name) {
        return Files.exists(UserFiles.path(name)) && !Files.isDirectory(UserFiles.path(name));
    }

    /**
     * Makes a file a lesson of the page, and returns its name there: the one that it has here, without the folders. It
     * gets a number if that name is another text's, so the files that the lessons read must all have been read by now.
     */
    String takeAsLesson(String name, Options options) {
        String plain = String.valueOf(UserFiles.path(name).getFileName());
        String text = textOf(name, options.encoding());
        String own = plain;
        for (int copy = 2;
                lessons.containsKey(own) || !data.getOrDefault(own, text).equals(text);
                copy++) {
            own = plain.replaceFirst("(\\.\\w+)?$", "-" + copy + "$1");
        }
        data.remove(own);
        lessons.put(own, inZone(text, options.systemZone()));
        return own;
    }

    /** A lesson that names no zone was written and checked in the teacher's, and must not turn on a student's. */
    private static String inZone(String lesson, ZoneId zone) {
        if (SETS_ZONE.matcher(lesson).find()) {
            return lesson;
        }
        return RUN_START.matcher(lesson).replaceAll("$0set zone " + zone.getId() + "\n");
    }

    /** Plays a lesson through, and keeps the files that it reads. */
    void play(String lesson, Options options) {
        boolean isReadByAnother = data.containsKey(lesson);
        DryRun.pagesOf(lesson, this, options);
        if (!isReadByAnother) {
            data.remove(lesson);
        }
    }

    /** Those that the lessons read. */
    List<String> dataFiles() {
        return List.copyOf(data.keySet());
    }

    Json json() {
        var json = new Json();
        lessons.forEach(json::and);
        data.forEach(json::and);
        return json;
    }

    private void keep(String name, Charset encoding) {
        if (isFile(name) && !data.containsKey(name)) {
            data.put(name, textOf(name, encoding));
        }
    }

    private static String textOf(String name, Charset encoding) {
        return UserFiles.text(name, encoding, CourseExport.MOST_BYTES)
                .orElseThrow(() -> new Refusal("courseSize", CourseExport.MOST_MEGABYTES));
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
