package tidemark.host.repl;

import static tidemark.engine.Setting.ZONE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jline.builtins.Completers;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.terminal.Terminal;
import org.jline.utils.StyleResolver;
import tidemark.course.practice.Topic;
import tidemark.help.HelpView;
import tidemark.script.Command;
import tidemark.script.Samples;
import tidemark.script.SettingSyntax;
import tidemark.text.Spelling;
import tidemark.text.Text;

/** Tab completion, drawn from the declarations of the commands and settings. */
final class Completion implements Completer {
    private final Completer files = new Completers.FileNameCompleter() {
        @Override
        protected String getDisplay(Terminal terminal, Path path, StyleResolver resolver, String separator) {
            return Text.printable(String.valueOf(path.getFileName())) + (Files.isDirectory(path) ? separator : "");
        }
    };

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<String> words = line.words();
        if (line.wordIndex() == 0) {
            Command.words().forEach(word -> candidates.add(new Candidate(word)));
            return;
        }
        Command command = Command.named(words.get(0));
        if (command == null) {
            return;
        }
        for (String choice : command.choicesAt(line.wordIndex() - 1)) {
            if (choice.equals("FILE") || choice.equals("PATH")) {
                files.complete(reader, line, candidates);
            }
            wordsFor(choice, words.get(1), line.word()).forEach(word -> candidates.add(new Candidate(word)));
        }
    }

    private static Collection<String> wordsFor(String choice, String first, String typed) {
        return switch (choice) {
            case "NAME" -> SettingSyntax.words();
            case "VALUE" ->
                SettingSyntax.find(first)
                        .map(setting -> setting.setting().equals(ZONE) && !typed.isEmpty()
                                ? ZoneId.getAvailableZoneIds()
                                : setting.suggestions())
                        .orElse(List.of());
            case "SAMPLE" -> Samples.names();
            case "LESSON" -> Samples.lessons();
            case "SUBJECT" -> Stream.of(Topic.values()).map(Spelling::of).toList();
            case "TOPIC" -> HelpView.topics();
            default ->
                choice.equals(choice.toLowerCase(Locale.ROOT)) && !choice.isEmpty() ? List.of(choice) : List.of();
        };
    }
}
