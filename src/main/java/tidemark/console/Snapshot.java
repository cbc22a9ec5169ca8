package tidemark.console;

import java.util.Optional;
import tidemark.analysis.Run;
import tidemark.view.LessonPage;

/** How the console stands, for those who watch it from other threads. */
public record Snapshot(Run run, Optional<LessonPage> lesson) {}
