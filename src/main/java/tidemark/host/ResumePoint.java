package tidemark.host;

import java.nio.file.Path;
import java.util.Optional;
import tidemark.data.JsonRow;
import tidemark.host.store.Notebook;
import tidemark.script.Samples;
import tidemark.text.Json;

/** Where the console stands beside its run, kept up in the notebook for {@code --resume}. */
final class ResumePoint {
    private final Notebook notebook;
    private String noted = "{}";
    private int projectorPort;

    ResumePoint(Notebook notebook) {
        this.notebook = notebook;
    }

    /**
     * A console that has done nothing notes nothing, and so hides no earlier one from {@code --resume}.
     *
     * @param open the place in a lesson, a round, a question or a class
     */
    void note(Optional<Json> open, boolean hasRun) {
        var place = open.orElseGet(Json::new);
        place.get("lesson").ifPresent(name -> place.and("lesson", fromAnyFolder(name.toString())));
        if (open.isPresent() || (hasRun && projectorPort > 0)) {
            place.and("hasRun", hasRun).and("projector", projectorPort);
        }
        if (!place.toString().equals(noted)) {
            noted = place.toString();
            notebook.append("place", place);
        }
    }

    /** The console that resumes a lesson may be started in another folder. */
    private static String fromAnyFolder(String lesson) {
        return Samples.names().contains(lesson)
                ? lesson
                : Path.of(lesson).toAbsolutePath().toString();
    }

    /** The earlier console's. */
    JsonRow resume() {
        noted = "";
        return notebook.last("place");
    }

    int lastProjectorPort() {
        return notebook.last("place").number("projector");
    }

    void onProjector(int port) {
        projectorPort = port;
    }
}
