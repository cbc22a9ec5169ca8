package tidemark.script;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tidemark.engine.Settings;

/** The value of every {@link Setting}. */
public record Setup(Settings settings, Notation notation) {
    public static Setup defaults(ZoneId zone) {
        return new Setup(Settings.DEFAULTS, Notation.in(zone));
    }

    /** Applies the values without checking them against each other. */
    public Setup with(Map<Setting, String> values) {
        Setup setup = this;
        for (Map.Entry<Setting, String> value : values.entrySet()) {
            setup = value.getKey().apply(setup, value.getValue());
        }
        return setup;
    }

    /** The settings that have another value there. */
    public List<Setting> differences(Setup other) {
        return equals(other)
                ? List.of()
                : Stream.of(Setting.values())
                        .filter(setting -> !setting.valueIn(this).equals(setting.valueIn(other)))
                        .toList();
    }

    public Setup with(Notation other) {
        return new Setup(settings, other);
    }

    Setup change(Consumer<Settings.Draft> change) {
        return new Setup(settings.with(change), notation);
    }
}
