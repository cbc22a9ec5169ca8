package tidemark.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import tidemark.text.Refusal;

/** One line of JSON Lines, as a header and a row. What is nested or null counts as an empty field. */
public record JsonRow(List<String> names, List<String> fields) {
    private static final JsonFactory JSON = new JsonFactory();

    static JsonRow parse(String line) {
        var names = new ArrayList<String>();
        var fields = new ArrayList<String>();
        try (JsonParser parser = JSON.createParser(line)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                names.add(parser.currentName());
                JsonToken token = parser.nextToken();
                fields.add(token.isScalarValue() && token != JsonToken.VALUE_NULL ? parser.getText() : "");
                parser.skipChildren();
            }
            if (parser.nextToken() != null) {
                throw new Refusal("json");
            }
        } catch (IOException malformed) {
            throw new Refusal("json");
        }
        return new JsonRow(names, fields);
    }

    static List<String> strings(String array) {
        var strings = new ArrayList<String>();
        try (JsonParser parser = JSON.createParser(array)) {
            parser.nextToken();
            while (parser.nextToken().isScalarValue()) {
                strings.add(parser.getText());
            }
            if (parser.currentToken() != JsonToken.END_ARRAY || parser.nextToken() != null) {
                throw new Refusal("quotes");
            }
        } catch (IOException malformed) {
            throw new Refusal("quotes");
        }
        return strings;
    }

    /** A JSON string that is plain ASCII, whatever the text holds. */
    public static String quote(String text) {
        var json = new StringWriter();
        try (JsonGenerator generator = JSON.createGenerator(json)) {
            generator.setHighestNonEscapedChar('~');
            generator.writeString(text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return json.toString();
    }
}
