package tidemark.console;

import java.util.List;
import java.util.StringJoiner;
import tidemark.answer.Wording;
import tidemark.course.Course;
import tidemark.course.lesson.LessonPlayer;
import tidemark.run.CurrentRun;
import tidemark.run.RunClock;
import tidemark.screen.Display;
import tidemark.screen.Screen;
import tidemark.text.Style;

/** The two lines at the foot of a terminal, and the warning that a stopped clock matters. */
final class StatusLine {
    private final CurrentRun current;
    private final RunClock clock;
    private final Screen screen;
    private final Course course;
    private final Host host;
    private boolean saidStopped;

    StatusLine(CurrentRun current, RunClock clock, Screen screen, Course course, Host host) {
        this.current = current;
        this.clock = clock;
        this.screen = screen;
        this.course = course;
        this.host = host;
    }

    void update() {
        boolean stopMatters = !clock.isRunning()
                && current.settings().dependsOnClock()
                && !current.engine().hasEnded();
        if (stopMatters && !saidStopped && !course.isOpen()) {
            screen.note(Style.WARN, "console.clockStopped");
        }
        saidStopped = stopMatters;
        if (screen.display().isLive()) {
            List<String> lines = lines(screen.wording());
            screen.display().status(new Display.Status(lines, course.isOpen(), isPlaying(), course.answerForm()));
        }
    }

    /** What changes most often comes first, in case the rest does not fit. */
    private List<String> lines(Wording wording) {

        var parts = new StringJoiner(" · ");
        host.status().ifPresent(parts::add);
        String key = isPlaying() ? "lesson.statusPlaying" : "lesson.status";
        course.lessons()
                .player()
                .ifPresent(lesson -> parts.add(wording.say(key, lesson.page().position())));
        parts.add("watermark " + wording.withDates().watermark(current.engine().watermark()));
        parts.add(wording.say("table.clients", screen.outputs().clients()));
        parts.add(wording.say(clock.isRunning() ? "table.clockRuns" : "table.clockStopped"));
        boolean isInCode =
                course.asked().filter(asked -> asked.ask().isInCode()).isPresent();
        return List.of(parts.toString(), isInCode ? "" : String.join(" · ", wording.settingsInBrief()));
    }

    private boolean isPlaying() {
        return course.lessons().player().filter(LessonPlayer::isPlaying).isPresent();
    }
}
