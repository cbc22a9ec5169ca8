package tidemark.console;

import static tidemark.engine.Setting.ZONE;

import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tidemark.course.practice.Topic;
import tidemark.help.HelpView;
import tidemark.script.Command;
import tidemark.script.Samples;
import tidemark.script.SettingSyntax;
import tidemark.text.Spelling;

/** The words that may come next at a prompt, drawn from the declarations of the commands and settings. */
public final class Completions {
    private Completions() {}

    /** All that could stand in the place of the last of these words, however that starts. */
    public static List<String> forLastOf(List<String> words) {
        if (words.size() == 1) {
            return List.copyOf(Command.words());
        }
        return choicesForLastOf(words).stream()
                .flatMap(choice -> wordsFor(choice, words.get(1), words.get(words.size() - 1)).stream())
                .toList();
    }

    public static boolean mayEndInAFile(List<String> words) {
        return choicesForLastOf(words).stream().anyMatch(choice -> choice.equals("FILE") || choice.equals("PATH"));
    }

    private static Collection<String> choicesForLastOf(List<String> words) {
        Command command = words.size() == 1 ? null : Command.named(words.get(0));
        return command == null ? List.of() : command.choicesAt(words.size() - 2);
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
