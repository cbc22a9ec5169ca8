package tidemark.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tidemark.script.Message;
import tidemark.view.LessonPage;
import tidemark.view.RunView;
import tidemark.view.Style;

/** Tells the status line, and whoever watches, how the run stands. */
final class Publisher {
    private final Options options;
    private final CurrentRun current;
    private final Screen screen;
    private final LessonCommands lessons;
    private final List<Consumer<Snapshot>> watchers = new ArrayList<>();
    private Optional<LessonPage> page = Optional.empty();
    private Runnable afterPublishing = () -> {};
    private long revision = -1;
    private int clients;
    private boolean saidStopped;

    Publisher(Options options, CurrentRun current, Screen screen, LessonCommands lessons) {
        this.options = options;
        this.current = current;
        this.screen = screen;
        this.lessons = lessons;
    }

    void publish() {
        boolean stopMatters = !current.clockRuns()
                && current.setup().settings().dependsOnClock()
                && !current.replay().engine().hasEnded();
        if (stopMatters && !saidStopped && !options.isReplay() && lessons.page().isEmpty()) {
            screen.note(Message.of("console.clockStopped"), Style.WARN);
        }
        saidStopped = stopMatters;
        Display display = screen.display();
        if (display.isLive()) {
            String key = lessons.isPlaying() ? "lesson.statusPlaying" : "lesson.status";
            String lesson = lessons.page()
                    .map(each -> options.messages().say(key, each.position()))
                    .orElse("");
            List<String> lines = RunView.status(
                    current.wording(display),
                    current.replay().engine().watermark(),
                    clients,
                    current.clockRuns(),
                    lesson);
            display.status(new Display.Status(lines, lessons.page().isPresent(), lessons.isPlaying()));
        }
        if (revision != current.revision() || !page.equals(lessons.page())) {
            revision = current.revision();
            page = lessons.page();
            watchers.forEach(watcher -> watcher.accept(snapshot()));
        }
        afterPublishing.run();
    }

    void onFlush(Runnable listener) {
        afterPublishing = listener;
    }

    void watch(Consumer<Snapshot> watcher) {
        watchers.add(watcher);
        watcher.accept(snapshot());
    }

    private Snapshot snapshot() {
        return new Snapshot(current.scene(), lessons.page());
    }

    void countClients(int change) {
        clients += change;
    }
}
