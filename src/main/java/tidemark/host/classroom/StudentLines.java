package tidemark.host.classroom;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Answer;
import tidemark.course.code.StrategyReader;
import tidemark.course.question.Asked;
import tidemark.course.question.QuestionKind;
import tidemark.data.RowReader;
import tidemark.engine.Input;
import tidemark.engine.limit.Rejection;
import tidemark.host.record.Student;
import tidemark.run.CurrentRun;
import tidemark.screen.Screen;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.script.Source;
import tidemark.text.Language;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Spelling;
import tidemark.text.Style;
import tidemark.text.Text;

/** Students on the socket. Their lines stop here, and whatever is said about them goes to them alone. */
public final class StudentLines {
    private static final Pattern JOIN = Pattern.compile("(?is)(?:join|加入)(?:\\s+(\\d{3} \\d{3}(?!\\S)|\\S+)\\s*(.*))?");
    private static final Pattern ECHO = Pattern.compile("echo (on|off)( data)?");
    private static final int WRONG_CODES = 5;

    /** A connection that is treated as a student's, whether or not it has joined yet. */
    private static final class Guest {
        private Messages messages;
        private String key = "";
        private int wrongCodes;

        /** What the teacher types after {@code class trust}, if it has asked for that. */
        private String ticket = "";

        Guest(Messages messages) {
            this.messages = messages;
        }
    }

    private final Map<Source, Guest> guests = new LinkedHashMap<>();
    /** The connections that keep their rights during a class. */
    private final Set<Source> trusted = new HashSet<>();

    private final CurrentRun current;
    private final Screen screen;
    private final Supplier<Optional<Meeting>> meeting;
    private final StudentEvents events;

    StudentLines(CurrentRun current, Screen screen, Supplier<Optional<Meeting>> meeting, StudentEvents events) {
        this.current = current;
        this.screen = screen;
        this.meeting = meeting;
        this.events = events;
    }

    /** Takes the line of a client that has sent {@code join}, or during a class of any that is not trusted. */
    public boolean takes(Source client, String typed) {
        String text = Spaces.strip(typed);
        Meeting open = meeting.get().orElse(null);
        boolean isGuest = guests.containsKey(client)
                || (open != null && !trusted.contains(client))
                || isJoining(client, text, open != null);
        if (!isGuest || ECHO.matcher(text).matches()) {
            return false;
        }
        Guest guest = guests.computeIfAbsent(client, unused -> new Guest(screen.messages()));
        trusted.remove(client);
        int excess = open == null ? 0 : open.lines.count(guest.key.isEmpty() ? client : guest.key);
        try {
            if (open == null || excess == 1) {
                throw new Refusal(open == null ? "noClassYet" : "tooFast");
            }
            if (excess == 0 && !text.isEmpty()) {
                line(client, guest, open, text);
            }
        } catch (Refusal | Rejection refused) {
            refuse(client, Refusal.reasonOf(refused));
        }
        return true;
    }

    void refuse(Source client, Message reason) {
        Guest guest = guests.get(client);
        if (guest != null) {
            screen.outputs()
                    .displayOf(client)
                    .ifPresent(display -> display.refusal(Text.of(guest.messages.say(reason))));
        }
    }

    /** Where spaces or tabs separate fields, "join" may be a key. */
    private boolean isJoining(Source client, String text, boolean isOpen) {
        return (text.regionMatches(true, 0, "join", 0, 4) || text.startsWith("加入"))
                && JOIN.matcher(Spaces.plain(text)).matches()
                && !client.reader().isData()
                && (isOpen || !RowReader.reads(text, current.context()));
    }

    private void line(Source client, Guest guest, Meeting open, String text) {
        Matcher join = JOIN.matcher(Spaces.plain(text));
        Student student = open.withKey(guest.key).orElse(null);
        Asked asked = student == null ? null : open.asked().orElse(null);
        if (text.matches("(?i)lang (en|zh)")) {
            guest.messages = new Messages(Spelling.choice(text.substring(5), Language.values()));
            if (student != null) {
                tell(client, out -> put(open, student, out));
            }
        } else if (join.matches()) {
            if (student != null) {
                throw new Refusal("joinedAlready", open.record.nameOf(student));
            }
            join(client, guest, open, join);
        } else if (student == null && text.equalsIgnoreCase("teacher")) {
            guest.ticket = Admission.newCode();
            tell(client, out -> out.say("class.ticket").paste("class trust " + guest.ticket));
        } else if (student == null) {
            throw new Refusal(open.record.withKey(guest.key).isPresent() ? "removed" : "joinFirst");
        } else if (goesOnWithCode(text, asked)
                && !open.standingAnswerOf(student).isEmpty()) {
            tell(client, out -> out.say(Style.WARN, "class.oneLine", open.standingAnswerOf(student)));
        } else if (isEvent(text, asked, open)) {
            event(client, open, text);
        } else {
            String receipt = open.answer(student, text.replaceFirst("(?i)^answer\\s+", ""), guest.messages);
            tell(client, out -> out.prose(receipt, Style.PLAIN, 0));
        }
    }

    private static boolean goesOnWithCode(String text, @Nullable Asked asked) {
        return asked != null && asked.ask().kind() == QuestionKind.STRATEGY && StrategyReader.goesOn(text);
    }

    /** {@code a,10:00:12.999} also answers which event would fire a window, unless events are wanted. */
    private boolean isEvent(String text, @Nullable Asked asked, Meeting open) {
        return RowReader.reads(text, current.context())
                && (asked == null || !(asked.isJustAnAnswer(text) || (!open.takesEvents && asked.canRead(text))));
    }

    private void event(Source client, Meeting open, String text) {
        if (!open.takesEvents) {
            throw new Refusal("classEvents");
        }
        Line.ForEngine event = Line.ForEngine.of(new RowReader().read(text, Input.NO_PARTITION, current.context()));
        event.checkOnlyAnInput();
        if (events.take(client, event)) {
            tell(client, out -> out.say("class.held"));
        }
    }

    private void join(Source client, Guest guest, Meeting open, Matcher join) {
        if (guest.wrongCodes >= WRONG_CODES) {
            throw new Refusal("tooManyCodesHere");
        }
        if (join.group(1) == null || join.group(2).isEmpty()) {
            throw Command.JOIN.misuse();
        }
        try {
            Student student = open.join(client.host(), join.group(1), join.group(2));
            guest.key = student.key();
            tell(client, out -> {
                out.say("class.welcome", open.record.nameOf(student))
                        .paste("join " + open.record.opening().code() + " " + student.key());
                put(open, student, out);
            });
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.WRONG_CODE) {
                guest.wrongCodes++;
            }
            throw refusal;
        }
    }

    void putToAll(Meeting open) {
        toStudents((student, out) -> put(open, student, out));
    }

    private static void put(Meeting open, Student student, Answer out) {
        Messages messages = out.wording().messages();
        open.asked().ifPresentOrElse(asked -> asked.card(messages).print(out.blank()), () -> out.say("class.waiting"));
        String standing = open.standingAnswerOf(student);
        open.noticeFor(student)
                .or(() -> standing.isEmpty() ? Optional.empty() : Optional.of(Message.of("class.stands", standing)))
                .ifPresent(notice -> out.prose(messages.say(notice), Style.WARN, 0));
    }

    /** Null if the question was withdrawn. */
    void tellAll(@Nullable Results results) {
        toStudents((student, out) -> {
            Messages messages = out.wording().messages();
            String text = results == null ? messages.say("class.withdrawn") : results.feedbackFor(student, messages);
            out.prose(text, Style.PLAIN, 0);
        });
    }

    void tellRemoved(Student removed) {
        guests.forEach((client, guest) -> {
            if (!guest.key.isEmpty() && guest.key.equals(removed.key())) {
                refuse(client, new Refusal("removed").reason());
                tell(client, out -> {});
            }
        });
    }

    void dismiss(Scores scores) {
        toStudents((student, out) ->
                out.say("class.over", scores.of(student, out.wording().messages())));
        guests.values().removeIf(guest -> guest.key.isEmpty());
    }

    /** Students may share the teacher's machine, so even there only a connection from before the class is trusted. */
    public void onConnect(Source client) {
        if (client.isOnThisMachine() && meeting.get().isEmpty()) {
            trusted.add(client);
        }
    }

    /** The ticket is shown on the connection and typed at the prompt, so a projected terminal gives nothing away. */
    Source trust(String ticket) {
        Source client = guests.keySet().stream()
                .filter(each -> requireNonNull(guests.get(each)).ticket.equals(ticket))
                .findFirst()
                .orElseThrow(() -> new Refusal("noTicket", ticket));
        trust(client);
        return client;
    }

    public void trust(Source client) {
        guests.remove(client);
        trusted.add(client);
    }

    int trusted() {
        return trusted.size();
    }

    private void toStudents(BiConsumer<Student, Answer> words) {
        guests.forEach((client, guest) -> meeting.get()
                .flatMap(open -> open.withKey(guest.key))
                .ifPresent(student -> tell(client, out -> words.accept(student, out))));
    }

    private void tell(Source client, Consumer<Answer> words) {
        Messages messages = requireNonNull(guests.get(client)).messages;
        screen.outputs().displayOf(client).ifPresent(display -> {
            words.accept(new Answer(display.wording(messages, current.settings()), display::out));
            display.flush();
        });
    }

    public void onDisconnect(Source client) {
        trusted.remove(client);
        guests.remove(client);
    }
}
