package tidemark.text;

import java.util.List;

/** Something to tell the user, as a key into the message bundles. An argument may be a message itself. */
public record Message(String key, List<Object> arguments) {
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }
}
