package tidemark.host.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tidemark.host.page.CoursePages;
import tidemark.host.store.UserFiles;
import tidemark.screen.Progress;
import tidemark.screen.Screen;
import tidemark.script.Samples;
import tidemark.text.Json;
import tidemark.text.Text;

/** {@code export course DIR [LESSON...]}. Nothing is written until every lesson has played through. */
record CourseExport(Screen screen) {
    private static final String ALL = "all";
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");

    void write(UserFiles.Target typed, Progress progress) {
        List<String> words =
                WORD.matcher(typed.name()).results().map(MatchResult::group).toList();
        List<String> names = (words.size() == 1
                        ? Stream.of(ALL)
                        : words.stream().skip(1))
                .flatMap(name -> name.equals(ALL) ? Samples.lessons().stream() : Stream.of(name))
                .toList();
        var fileNames = new HashSet<>(Set.of(CoursePages.INDEX));
        var lessons = new ArrayList<CoursePages.Lesson>();
        for (String name : names) {
            progress.show("console.exportingLessons", lessons.size(), names.size());
            lessons.add(new CoursePages.Lesson(fileName(name, fileNames), Rehearsal.scenesOf(name, screen.options())));
        }
        var pages = new CoursePages(screen.messages(), lessons);
        var files = new LinkedHashMap<String, UserFiles.Content>();
        IntStream.range(0, lessons.size())
                .forEach(i -> files.put(lessons.get(i).file(), out -> {
                    progress.show("console.exportingLessons", i, names.size());
                    out.write(pages.lesson(i));
                }));
        Path index = UserFiles.path(words.get(0)).resolve(CoursePages.INDEX);
        List<Json> earlier = listedIn(index);
        files.put(CoursePages.INDEX, out -> out.write(pages.index(earlier)));
        UserFiles.writeAll(new UserFiles.Target(words.get(0), typed.force()), files);
        screen.answer().say("console.exportedCourse", lessons.size(), index);
    }

    /** The lessons of an earlier export that are still there. */
    private static List<Json> listedIn(Path index) {
        try {
            String html = Files.isRegularFile(index) ? new String(Files.readAllBytes(index), UTF_8) : "";
            return CoursePages.entriesIn(html, file -> Files.isRegularFile(index.resolveSibling(file)));
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(index, unreadable);
        }
    }

    /** One that is safe in a link, and differs from the others even where letter case does not count. */
    private static String fileName(String lesson, Set<String> taken) {
        Path path = UserFiles.path(lesson);
        String own = Files.isRegularFile(path)
                ? String.valueOf(path.getFileName())
                : Samples.find(path.toString()).orElse(lesson);
        String base = Text.clip(own.replaceFirst("\\.\\w+$", ""), 60).replaceAll("[^\\p{L}\\p{N}_-]+", "-");
        String name = base + ".html";
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = base + "-" + copy + ".html";
        }
        return name;
    }
}
