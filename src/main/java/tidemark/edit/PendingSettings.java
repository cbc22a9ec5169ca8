package tidemark.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Settings;
import tidemark.engine.limit.Rejection;
import tidemark.screen.Options;
import tidemark.screen.RefusalReporter;
import tidemark.script.SettingSyntax;
import tidemark.script.Source;
import tidemark.text.CannotStart;
import tidemark.text.Message;
import tidemark.text.Refusal;

/** The settings that open a script count together: {@code set window cumulate 6s 2s} may come before {@code set api sql}. */
public final class PendingSettings {
    /** A value that does not suit the others yet, and the line that asked for it; without a source, an option did. */
    private record Request(
            SettingSyntax<?> syntax, String value, @Nullable Source source, int line) {}

    private final List<Request> held = new ArrayList<>();

    /** What a run starts with, as far as the options can run together. */
    public Settings start(Options options) {
        held.clear();
        SettingSyntax.ALL.stream()
                .filter(options.settings()::containsKey)
                .forEach(syntax -> held.add(
                        new Request(syntax, requireNonNull(options.settings().get(syntax)), null, 0)));
        return admit(options.defaults());
    }

    Settings add(Settings settings, SettingSyntax<?> syntax, String value, Source source) {
        held.removeIf(request -> request.syntax().equals(syntax));
        held.add(new Request(syntax, value, source, source.line()));
        return admit(settings);
    }

    /** Takes on all that are held if they suit each other, and else those that suit alone. */
    private Settings admit(Settings settings) {
        Settings all = settings;
        for (Request request : held) {
            all = request.syntax().apply(all, request.value());
        }
        if (rejectionOf(all).isEmpty()) {
            held.clear();
            return all;
        }
        for (Request request : held) {
            Settings one = request.syntax().apply(settings, request.value());
            if (rejectionOf(one).isEmpty()) {
                held.remove(request);
                return admit(one);
            }
        }
        return settings;
    }

    private static Optional<Message> rejectionOf(Settings settings) {
        try {
            settings.validate();
            return Optional.empty();
        } catch (Rejection rejection) {
            return Optional.of(Refusal.reasonOf(rejection));
        }
    }

    boolean isFrom(Source source) {
        return held.stream().anyMatch(request -> source.equals(request.source()));
    }

    /** The opening is over. What still does not suit the rest is refused. */
    void settle(Settings settings, RefusalReporter reporter) {
        while (!held.isEmpty()) {
            Request request = held.remove(0);
            Message reason = rejectionOf(request.syntax().apply(settings, request.value()))
                    .orElse(null);
            if (reason != null && request.source() == null) {
                throw new CannotStart(Message.of("cli.option", request.syntax().option(), reason));
            } else if (reason != null) {
                String line = "set " + request.syntax().word() + " " + request.value();
                reporter.refuse(requireNonNull(request.source()), request.line(), line, reason);
            }
        }
    }
}
