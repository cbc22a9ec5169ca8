package tidemark.course.code;

/** What code comes to that was understood whole. Durations are milliseconds. */
public sealed interface WrittenStrategy {
    /**
     * A {@code WatermarkStrategy<Event>} that gives every event its true time.
     *
     * @param idleness 0 for none
     */
    record InJava(long bound, long idleness) implements WrittenStrategy {}

    /** A {@code WATERMARK} clause that stays so far behind its column. */
    record InSql(long lag) implements WrittenStrategy {}

    record Flawed(Flaw flaw) implements WrittenStrategy {}
}
