package tidemark.screen;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Answer;
import tidemark.answer.Wording;
import tidemark.run.CurrentRun;
import tidemark.script.Source;

/** Where output goes: the console's own display, and the client whose line caused it, if that one asked for an echo. */
public final class Outputs {
    private final Options options;
    private final CurrentRun current;
    private final UnaryOperator<Display> guard;
    private final FormattedOutput main;
    private final Map<Source, Display> clients = new HashMap<>();
    private final Map<Source, FormattedOutput> echoes = new HashMap<>();
    private @Nullable FormattedOutput echo;
    private boolean isMuted;

    /** Every display is put behind the guard. */
    Outputs(Options options, CurrentRun current, Display display, UnaryOperator<Display> guard) {
        this.options = options;
        this.current = current;
        this.guard = guard;
        this.main = new FormattedOutput(guard.apply(display), options.format());
    }

    Wording wording() {
        return display()
                .wording(options.messages(), current.settings())
                .onDayOf(current.replay().today());
    }

    Answer answer() {
        each(FormattedOutput::endBlock);
        return new Answer(wording(), line -> each(output -> output.answer(line)));
    }

    void each(Consumer<FormattedOutput> action) {
        if (!isMuted) {
            action.accept(main);
            if (echo != null) {
                action.accept(echo);
            }
        }
    }

    public void connect(Source client, Display display) {
        clients.put(client, display);
    }

    public void disconnect(Source client) {
        clients.remove(client);
        echoes.remove(client);
    }

    /** For a client that has asked to be written to, as a student does by joining. */
    public Optional<Display> displayOf(Source client) {
        return Optional.ofNullable(clients.get(client));
    }

    public int clients() {
        return clients.size();
    }

    /** Returns whether the source now has an echo, which only a client can. */
    public boolean setEcho(Source source, boolean on) {
        flushEcho(source);
        echoes.remove(source);
        Display client = clients.get(source);
        if (on && client != null) {
            echoes.put(source, new FormattedOutput(guard.apply(client), options.format()));
        }
        return echoes.containsKey(source);
    }

    public void answerTo(@Nullable Source source) {
        echo = echoes.get(source);
    }

    public void flushEcho(Source source) {
        Optional.ofNullable(echoes.get(source)).ifPresent(FormattedOutput::flush);
    }

    /** Does something without showing any of it. */
    public void muted(Runnable work) {
        isMuted = true;
        try {
            work.run();
        } finally {
            isMuted = false;
        }
    }

    boolean isMuted() {
        return isMuted;
    }

    FormattedOutput main() {
        return main;
    }

    @Nullable
    FormattedOutput echo() {
        return echo;
    }

    Display display() {
        return main.display();
    }
}
