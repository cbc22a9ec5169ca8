package tidemark.host.repl;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jline.builtins.Completers;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.terminal.Terminal;
import org.jline.utils.StyleResolver;
import tidemark.console.Completions;
import tidemark.text.Text;

/** Tab completion: the console's words, and the names of files. */
final class Completion implements Completer {
    private final Completer files = new Completers.FileNameCompleter() {
        @Override
        protected String getDisplay(Terminal terminal, Path path, StyleResolver resolver, String separator) {
            return Text.printable(String.valueOf(path.getFileName())) + (Files.isDirectory(path) ? separator : "");
        }
    };

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<String> words = line.words().subList(0, line.wordIndex() + 1);
        if (Completions.mayEndInAFile(words)) {
            files.complete(reader, line, candidates);
        }
        Completions.forLastOf(words).forEach(word -> candidates.add(new Candidate(word)));
    }
}
