package tidemark.engine.time;

/** Where an event's timestamp comes from, and so which windows it is in. */
public enum TimeCharacteristic {
    /** Its own time. */
    EVENT,
    /** The clock as it enters the job. */
    INGESTION,
    /** The clock as it reaches the windows. */
    PROCESSING;

    public long timestamp(long eventTime, long clock, long transit) {
        return switch (this) {
            case EVENT -> eventTime;
            case INGESTION -> clock;
            case PROCESSING -> clock + transit;
        };
    }

    public TimeDomain domain() {
        return this == PROCESSING ? TimeDomain.PROCESSING_TIME : TimeDomain.EVENT_TIME;
    }
}
