package tidemark.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction. A value is a text, a number, a truth, null, another object, or a list or stream of these. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    public static Json of(String name, @Nullable Object value) {
        return new Json().and(name, value);
    }

    public Json and(String name, @Nullable Object value) {
        fields.put(name, value instanceof Stream<?> items ? items.toList() : value);
        return this;
    }

    /** Leaves the field out if there is no value. */
    public Json andIfAny(String name, @Nullable Object value) {
        return value == null ? this : and(name, value);
    }

    public Optional<Object> get(String name) {
        return Optional.ofNullable(fields.get(name));
    }

    /** For values that are too many to put together first. It writes nothing between one and the next. */
    public static JsonGenerator generator(StringWriter text) {
        try {
            return FACTORY.createGenerator(text).setRootValueSeparator(null);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    public String toString() {
        var text = new StringWriter(256);
        try (JsonGenerator json = generator(text)) {
            write(this, json);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Json object) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : object.fields.entrySet()) {
                json.writeFieldName(field.getKey());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
