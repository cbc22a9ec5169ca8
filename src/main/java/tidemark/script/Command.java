package tidemark.script;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every command. Its parsing, help, completion and who may send it all come from here. */
public enum Command {
    WATERMARK(Access.LOOPBACK, "TIME", "watermark 10:11:24"),
    WAIT(Access.LOOPBACK, "DURATION", "wait 5s"),
    END(Access.LOOPBACK, "", "end"),
    SET(Access.LOOPBACK, "[NAME VALUE]", "set maxOutOfOrderness 5s"),
    CLOCK(Access.LOOPBACK, "[TIME|run]", "clock 2018-10-01 10:12:00"),
    RESET(Access.LOOPBACK, "", "reset"),
    TABLE(Access.OWNER, "[all|FROM TO]", "table 1 20"),
    WINDOWS(Access.OWNER, "[all]", "windows"),
    LATE(Access.OWNER, "[all]", "late"),
    TIMELINE(Access.OWNER, "[FROM TO]", "timeline"),
    WHY(Access.OWNER, "[STEP]", "why 5"),
    DOCTOR(Access.OWNER, "", "doctor"),
    COMPARE(Access.OWNER, "NAME VALUE VALUE...", "compare window 3s 10s"),
    TUNE(Access.OWNER, "[PERCENT]", "tune 99.9"),
    UNDO(Access.OWNER, "[N]", "undo 2"),
    REDO(Access.OWNER, "[N]", "redo"),
    REMOVE(Access.OWNER, "STEP", "remove 3"),
    GENERATE(Access.OWNER, "[COUNT] [keys|every|disorder|stragglers|seed|N]...", "generate 50 disorder 8s"),
    LOAD(Access.OWNER, "FILE|SAMPLE", "load article"),
    SAVE(Access.OWNER, "FILE [--force]", "save monday.txt"),
    SAMPLES(Access.OWNER, "", "samples"),
    LESSON(Access.OWNER, "[LESSON|FILE]", "lesson 1"),
    NEXT(Access.OWNER, "", "next"),
    BACK(Access.OWNER, "", "back"),
    PLAY(Access.OWNER, "[SPEED]", "play 2"),
    SAY(Access.LOOPBACK, "[TEXT]", "say Watch the watermark."),
    SAY_ZH(Access.LOOPBACK, "[TEXT]", "say.zh 注意水位线。"),
    ASK(Access.LOOPBACK, "[fires|fate|watermark]", "ask fate"),
    EXPECT(Access.LOOPBACK, "fate|watermark|fired|window|lost|results CLAIM", "expect fate dropped"),
    ECHO(Access.ANYONE, "on|off [data]", "echo on"),
    HELP(Access.OWNER, "[TOPIC]", "help set"),
    QUIT(Access.OWNER, "", "quit");

    /** Who is sending, from the least trusted up: any address, this machine, and the prompt or a file opened there. */
    public enum Access {
        ANYONE,
        LOOPBACK,
        OWNER
    }

    private final Access access;
    private final String arguments;
    private final String example;
    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '.');

    Command(Access access, String arguments, String example) {
        this.access = access;
        this.arguments = arguments;
        this.example = example;
    }

    public static @Nullable Command named(String word) {
        for (Command command : values()) {
            if (command.word.equalsIgnoreCase(word)) {
                return command;
            }
        }
        return null;
    }

    public static List<String> words() {
        return Stream.of(values()).map(Command::word).toList();
    }

    /** Refuses arguments where the usage has none, and none where it needs some. */
    void check(String given) {
        if (given.isEmpty() ? !arguments.isEmpty() && !arguments.startsWith("[") : arguments.isEmpty()) {
            throw misuse();
        }
    }

    public Refusal misuse() {
        return new Refusal("usage", usage(), example);
    }

    /** What may stand as this argument: lower-case words stand for themselves, upper-case ones for a kind of word. */
    public List<String> choicesAt(int position) {
        String[] parts = arguments.replaceAll("[\\[\\].]", "").split(" ", -1);
        int at = arguments.endsWith("...") ? Math.min(position, parts.length - 1) : position;
        return at < parts.length ? List.of(parts[at].split("\\|")) : List.of();
    }

    public boolean isOpenTo(Access sender) {
        return sender.compareTo(access) >= 0;
    }

    public boolean isNarration() {
        return this == SAY || this == SAY_ZH;
    }

    public String word() {
        return word;
    }

    public String usage() {
        return arguments.isEmpty() ? word : word + " " + arguments;
    }

    public String example() {
        return example;
    }
}
