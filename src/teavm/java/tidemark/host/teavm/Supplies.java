package tidemark.host.teavm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** In the browser, this static method is the method of the same name in another class, whether that has one or not. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Supplies {
    /** The other class. */
    String value();

    /** If not, the first parameter stands for {@code this}. */
    boolean isStatic() default false;
}
