package tidemark.host.browser;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tidemark.script.Command;
import tidemark.script.NamedFiles;
import tidemark.script.Samples;
import tidemark.script.SamplesOnly;
import tidemark.script.ScriptFile;
import tidemark.text.Refusal;

/**
 * The files of a page: the samples, and a teacher's own lessons with whatever those read.
 *
 * @param course the lessons that the page lists
 * @param texts the teacher's files, by name
 */
record PackedFiles(List<String> course, Map<String, String> texts) implements NamedFiles {
    private static final NamedFiles SAMPLES = new SamplesOnly();

    @Override
    public ScriptFile open(String name, Charset encoding) {
        String text = texts.get(name);
        return text == null ? SAMPLES.open(name, encoding) : ScriptFile.ofText(name, text);
    }

    /**
     * What a lesson's progress is kept under. A teacher may rewrite their own, or another may use its name, and then its
     * pages ask other things. So its name is followed by a hash of its lines, but for those that only tell something.
     */
    String idOf(String lesson) {
        String text = texts.get(lesson);
        if (text == null) {
            return lesson;
        }
        List<String> lines = text.lines().filter(line -> !onlyTells(line)).toList();
        return lesson + "/" + Integer.toHexString(String.join("\n", lines).hashCode());
    }

    private static boolean onlyTells(String line) {
        Command command = Command.starting(line);
        return line.startsWith("#") || (command != null && command.isNarration());
    }

    /** Its full name: {@code 7} is {@code 07-late-data}. */
    String lessonCalled(String typed) {
        return exists(typed) ? typed : Samples.find(typed).orElse(typed);
    }

    @Override
    public boolean exists(String name) {
        return texts.containsKey(name);
    }

    @Override
    public Optional<String> smallText(String name, Charset encoding) {
        return exists(name) ? Optional.ofNullable(texts.get(name)) : SAMPLES.smallText(name, encoding);
    }

    @Override
    public String titleOf(String lesson, boolean chinese) {
        String text = texts.get(lesson);
        return text == null ? Samples.title(lesson, chinese) : Samples.title(lesson, text.lines(), chinese);
    }

    @Override
    public Refusal unreadable(String name, IOException failure) {
        return SAMPLES.unreadable(name, failure);
    }
}
