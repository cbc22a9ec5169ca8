package tidemark.host.classroom;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.course.question.Quiz;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.Opening;
import tidemark.host.record.Roster;
import tidemark.host.record.RosterFile;
import tidemark.host.record.Student;
import tidemark.page.ClassBoard;
import tidemark.run.CurrentRun;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.script.Source;
import tidemark.text.Refusal;
import tidemark.text.Spelling;
import tidemark.text.Style;

/** {@code class}, and the teacher's side of it. The teacher sees counts, and never a student's lines or errors. */
public final class Classroom {
    private final Screen screen;
    private final Quiz quiz;
    private final AnswerLog log;
    private final @Nullable Venue venue;
    private final QuestionLog questions;
    private final StudentEvents events;
    private final StudentLines lines;
    private final StudentPage page;
    private final Board board = new Board();
    private @Nullable Meeting meeting;
    private String saidCount = "";

    /**
     * A classroom in which no class is open yet. It keeps the record of what is answered at the prompt too.
     *
     * @param venue null where no class can meet, as in a replay
     * @param input gives the run an event of a student's
     */
    public Classroom(
            CurrentRun current,
            Screen screen,
            Quiz quiz,
            AnswerLog log,
            @Nullable Venue venue,
            BiConsumer<Source, Line.ForEngine> input) {
        this.screen = screen;
        this.quiz = quiz;
        this.log = log;
        this.venue = venue;
        this.questions = new QuestionLog(log, this);
        this.events = new StudentEvents(questions, input);
        this.lines = new StudentLines(current, screen, this::meeting, events);
        this.page = new StudentPage(this::meeting, log);
    }

    public void run(Line.Call call) {
        String text = call.text().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
        if (text.matches("(on|\\d+)?")) {
            OptionalInt port =
                    text.matches("\\d+") ? OptionalInt.of(Spelling.number(text, 0, 65_535)) : OptionalInt.empty();
            invite(open(port));
            return;
        }
        if (!text.matches("off|scores|events (on|off)|(students|match|remove|readmit|trust) .+")) {
            throw call.command().misuse();
        }
        switch (text.replaceFirst(" .*", "")) {
            case "students" ->
                enrol(
                        text.equals("students off")
                                ? new Roster(List.of())
                                : RosterFile.read(call.rest(), screen.options().encoding()));
            case "scores" ->
                new Scores(log.lastClass().orElseThrow(() -> new Refusal("noClass"))).print(screen.answer());
            case "events" -> {
                opened().takesEvents = text.endsWith("on");
                screen.answer().say(opened().takesEvents ? "class.eventsOn" : "class.eventsOff");
            }
            case "match" -> {
                opened().enrolment.match(call.rest(), screen.answer());
                opened().recount();
            }
            case "remove" -> remove(opened(), opened().enrolment.called(call.rest()));
            case "readmit" -> opened().enrolment.readmit(opened().enrolment.called(call.rest()), screen.answer());
            case "trust" ->
                screen.answer().say("class.trusted", lines.trust(call.rest()).name());
            default -> close(opened());
        }
    }

    private Meeting opened() {
        return meeting().orElseThrow(() -> new Refusal("noClass"));
    }

    /** A class that is open already goes on, with its page on the port that is asked for. */
    private Meeting open(OptionalInt port) {
        LongSupplier clock = screen.options().realClock();
        if (venue == null || clock == null) {
            throw new Refusal("noVenue");
        }
        Venue.Doors doors = venue.openClass(port);
        if (log.current().isClass()) {
            log.put(log.current().opening().onPort(doors.pagePort()));
        } else {
            begin(doors, clock);
        }
        if (meeting == null) {
            meeting = new Meeting(doors, questions, log, clock);
        }
        meeting.doors = doors;
        return meeting;
    }

    /** A new class has a new code, and the roster of the one before. */
    private void begin(Venue.Doors doors, LongSupplier clock) {
        String time = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                .format(Instant.ofEpochMilli(clock.getAsLong())
                        .atZone(screen.options().systemZone()));
        var opening = new Opening(Admission.newCode(), Admission.newSecret(), doors.pagePort(), time);
        Optional<Roster> roster = log.lastClass().map(ClassRecord::roster).filter(last -> !last.isEmpty());
        quiz.putAgainAfter(() -> {
            log.put(opening);
            roster.ifPresent(log::put);
        });
    }

    /** Takes in the record of the console that is resumed. This comes before its question is put again. */
    public void resumeRecord() {
        questions.resume();
    }

    /** A class that was open goes on under its code, and on its port if that is free, so that phones find it again. */
    public void resumeClass() {
        if (log.current().isClass() && venue != null) {
            try {
                invite(open(OptionalInt.of(log.current().opening().port())));
            } catch (Refusal taken) {
                invite(open(OptionalInt.empty()));
            }
        }
    }

    private void invite(Meeting open) {
        open.invite(screen.answer(), lines.trusted());
        saidCount = open.count(screen.messages());
    }

    private void enrol(Roster roster) {
        if (meeting == null) {
            open(OptionalInt.empty()).enrolment.take(roster);
            invite(opened());
        } else {
            meeting.enrolment.take(roster);
            meeting.enrolment.describe(screen.answer());
        }
    }

    private void remove(Meeting open, Student student) {
        lines.tellRemoved(student);
        open.enrolment.remove(student, screen.answer());
        open.recount();
    }

    private void close(Meeting open) {
        quiz.putAgainAfter(() -> {
            lines.dismiss(new Scores(open.record));
            events.drop();
            meeting = null;
            log.put(Opening.NO_CLASS);
        });
        screen.answer().say("class.closed");
    }

    void onAsked(NumberedQuestion question) {
        if (meeting != null) {
            meeting.lines.startOver();
            meeting.withdrawn.remove(question.serial());
            lines.putToAll(meeting);
            if (questions.isRepeat()) {
                screen.answer().say(Style.DIM, "class.repeat");
            }
        }
    }

    /** Another question is about to take its place, which tells the students so. */
    void onRunChanged(NumberedQuestion old) {
        int answers = meeting == null
                ? 0
                : meeting.record.studentsAnswersTo(old.serial()).size();
        if (answers > 0) {
            screen.answer().say(Style.WARN, "class.changedWith", answers);
        }
    }

    void onWithdrawn(NumberedQuestion question) {
        if (meeting != null) {
            int answers = meeting.record.studentsAnswersTo(question.serial()).size();
            if (answers > 0) {
                meeting.withdrawn.put(question.serial(), question);
                screen.answer().say(Style.DIM, "class.withdrawnWith", answers);
            }
            lines.tellAll(null);
        }
    }

    void onClosed(NumberedQuestion question) {
        if (meeting != null) {
            meeting.withdrawn.clear();
            meeting.results = new Results(question, meeting.record);
            meeting.results.print(screen.answer());
            lines.tellAll(meeting.results);
            events.onClosed();
        }
    }

    /** Lets in the students' events that have waited for a question to end. */
    public void releaseEvents() {
        if (meeting != null) {
            events.release(meeting.record, lines::refuse);
            quiz.keepUp();
        }
    }

    /** A terminal has the count in its status line. Any other display gets a line when it changes. */
    public void showCount() {
        String count = count().orElse("");
        if (!count.isEmpty() && !count.equals(saidCount) && !screen.display().isLive()) {
            screen.note(Style.DIM, "class.note", count);
        }
        saidCount = count;
    }

    public Optional<String> count() {
        return meeting().map(open -> open.count(screen.messages()));
    }

    /** {@code position} is that of the open lesson or round. */
    public Optional<ClassBoard> board(Optional<String> position) {
        Object page = List.of(position, questions.open().map(NumberedQuestion::serial));
        return meeting().map(open -> board.of(open, page, screen.messages()));
    }

    public boolean isOpen() {
        return meeting != null;
    }

    private Optional<Meeting> meeting() {
        return Optional.ofNullable(meeting);
    }

    public Quiz.Listener quizListener() {
        return questions;
    }

    public AnswerLog answers() {
        return log;
    }

    public StudentLines lines() {
        return lines;
    }

    public StudentPage page() {
        return page;
    }
}
