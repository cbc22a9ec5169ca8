package tidemark.course.code;

/** What makes a strategy wrong, whichever bound and idleness were asked for. Of several, the first in this order is told. */
public enum Flaw {
    // The compiler refuses these.
    NUMBER_FOR_DURATION,
    TIME_FOR_DURATION,
    NO_SUCH_DURATION,
    FRACTION,
    NO_SUCH_METHOD,
    ALLOWED_LATENESS,
    MISPLACED_TYPE,
    MISSING_TYPE,
    ONE_PARAMETER,

    // Flink refuses these.
    ZERO_IDLENESS,
    NUMBER_FOR_INTERVAL,
    DOUBLE_QUOTES,
    NO_INTERVAL_UNIT,
    MILLISECOND_INTERVAL,
    INTERVAL_PRECISION,

    // These run, and do something else.
    NO_WATERMARKS,
    NO_ASSIGNER,
    WRONG_UNIT,
    AHEAD
}
