package tidemark.help;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.answer.Answer;
import tidemark.answer.Wording;
import tidemark.engine.Settings;
import tidemark.script.Command;
import tidemark.script.FlinkTerm;
import tidemark.script.LeftOut;
import tidemark.script.Line;
import tidemark.script.Samples;
import tidemark.script.SettingSyntax;
import tidemark.text.Refusal;
import tidemark.text.Spelling;
import tidemark.text.Style;
import tidemark.text.Text;

/** Help, drawn from the declarations of the commands and settings. */
public final class HelpView {
    private static final String EVENTS = "events";
    private static final String ALL = "all";

    private HelpView() {}

    public static void help(Answer answer, Line.Call call) {
        if (call.text().isEmpty()) {
            overview(answer);
        } else if (LeftOut.isNamedBy(call.text())) {
            // The last word of "count windows" alone is a command.
            topic(answer, call.text());
        } else {
            topic(answer, call.words().get(call.words().size() - 1));
        }
    }

    /** What a newcomer needs. */
    private static void overview(Answer answer) {
        answer.say("help.intro")
                .grid(answer.wording().say("help.first").lines().toList(), row -> List.of(row.split("\\|")))
                .say(Style.DIM, "help.footer", Spelling.all(Idea.values(), ", "));
    }

    private static void all(Answer answer) {
        Wording wording = answer.wording();
        for (Command.Group group : Command.Group.values()) {
            List<Command> commands = Stream.of(Command.values())
                    .filter(command -> command.group() == group)
                    .toList();
            answer.say(Style.BOLD, "help.group." + group.name())
                    .grid(
                            commands,
                            command -> List.of(
                                    String.format("%-25s", command.example()), wording.say("help." + command.word())));
        }
    }

    public static void topic(Answer answer, String topic) {
        Command command = Command.named(topic);
        Optional<SettingSyntax<?>> setting = SettingSyntax.find(topic);
        Optional<Idea> idea = Idea.named(topic);
        idea.ifPresent(each -> answer.say("help.idea." + each.name()));
        if (topic.equalsIgnoreCase(ALL)) {
            all(answer);
        } else if (topic.equalsIgnoreCase(EVENTS)) {
            answer.say("help.events");
            String forms = answer.wording().say("help.eventForms");
            answer.grid(forms.lines().toList(), row -> List.of(row.split("\\|")));
        } else if (command == null
                && setting.isEmpty()
                && idea.isEmpty()
                && FlinkTerm.settingFor(topic).isPresent()) {
            String own = FlinkTerm.settingFor(topic).get();
            topic(answer.say("help.flinksWord", topic, own), own);
        } else if (command == null && setting.isEmpty() && idea.isEmpty() && FlinkTerm.named(topic) != null) {
            answer.say("help.idea.LIMITS");
        } else if (command == null && setting.isEmpty() && idea.isEmpty()) {
            throw Spelling.nearest(topic, topics())
                    .map(near -> new Refusal(Refusal.Kind.MISTYPED_COMMAND, "commandNear", "help " + near))
                    .orElseGet(() -> new Refusal("topic", topic));
        }
        if (command != null) {
            answer.line(Text.of(command.usage(), Style.BOLD));
            answer.prose(answer.wording().say("help." + command.word() + ".more"), Style.PLAIN, 2);
            answer.item("help.example", command.example());
        }
        setting.ifPresent(each -> setting(answer, each));
        if (command == Command.JOB) {
            vocabulary(answer);
        }
        if (command == Command.SET) {
            answer.grid(
                    SettingSyntax.words(),
                    word -> List.of(word, answer.wording().say("help.setting." + word)));
        }
    }

    private static void setting(Answer answer, SettingSyntax<?> setting) {
        Wording wording = answer.wording();
        answer.line(Text.of("set " + setting.word(), Style.BOLD));
        answer.prose(wording.say("help.setting." + setting.word()), Style.PLAIN, 2);
        answer.item("help.now", setting.lineIn(wording.settings()));
    }

    private static void vocabulary(Answer answer) {
        var bySetting = new LinkedHashMap<String, List<String>>();
        for (FlinkTerm term : FlinkTerm.values()) {
            String setting = term.setting().isEmpty() ? answer.wording().say("help.notTaken") : term.setting();
            bySetting.computeIfAbsent(setting, unused -> new ArrayList<>()).addAll(term.words());
        }
        answer.grid(
                List.copyOf(bySetting.entrySet()), each -> List.of(each.getKey(), String.join(", ", each.getValue())));
    }

    /** Every setting and its value. */
    public static void settings(Answer answer) {
        Settings settings = answer.wording().settings();
        for (SettingSyntax<?> setting : SettingSyntax.ALL) {
            if (setting.opensDumps()) {
                answer.say(Style.DIM, "help.forDumps");
            }
            answer.line(Text.of("  " + setting.word())
                    .padTo(22)
                    .add(setting.valueIn(settings), setting.isDefaultIn(settings) ? Style.PLAIN : Style.BOLD));
        }
        answer.say(Style.DIM, "help.settingsFooter");
    }

    public static void samples(Answer answer) {
        boolean chinese = answer.wording().messages().isChinese();
        answer.grid(Samples.names(), name -> List.of(name, Samples.title(name, chinese)));
        answer.say(Style.DIM, "console.samplesFooter");
    }

    public static List<String> topics() {
        var topics = new LinkedHashSet<>(Command.words());
        topics.addAll(SettingSyntax.words());
        Stream.of(Idea.values()).map(Spelling::of).forEach(topics::add);
        topics.addAll(List.of(EVENTS, ALL));
        return List.copyOf(topics);
    }
}
