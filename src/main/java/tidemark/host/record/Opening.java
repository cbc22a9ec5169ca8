package tidemark.host.record;

import tidemark.data.JsonRow;
import tidemark.text.Json;

/**
 * How a class was opened.
 *
 * @param code what students type; empty for the time between classes
 * @param pass a long secret that only the QR code holds
 * @param port of the students' page
 * @param time on the teacher's clock, as in 2027-03-01 14:05; empty if that was not noted
 */
public record Opening(String code, String pass, int port, String time) {
    public static final Opening NO_CLASS = new Opening("", "", 0, "");

    public Opening onPort(int other) {
        return new Opening(code, pass, other, time);
    }

    Json json() {
        return Json.of("code", code).and("pass", pass).and("port", port).and("time", time);
    }

    static Opening of(JsonRow row) {
        return new Opening(row.text("code"), row.text("pass"), row.number("port"), row.text("time"));
    }
}
