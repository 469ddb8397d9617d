//! The course, a lesson, and a practice.

use serde_json::{Value, json};

use super::scene::{scene, steps};
use super::spans;
use crate::app::learn::practice::{Miss, picture};
use crate::app::learn::{Chapter, Course, Example, Lesson};
use crate::sudoku::{Candidate, Exercise, Technique};
use crate::text::{Text, lessons, say};

pub fn course(course: &Course) -> Value {
    let listed = |&lesson: &Lesson| json!({"topic": lesson.slug(), "title": Text::from(lesson).plain(), "isDone": course.is_done(lesson)});
    let chapter = |chapter: Chapter| json!({"title": Text::from(chapter).plain(), "lessons": Value::from_iter(chapter.lessons().iter().map(listed))});
    json!({"course": {"chapters": Value::from_iter(Chapter::all().map(chapter)), "next": course.next.map(Lesson::slug)}})
}

pub fn lesson(lesson: Lesson, example: &Example) -> Value {
    json!({"lesson": {
        "topic": lesson.slug(),
        "title": Text::from(lesson).plain(),
        "text": spans(&lessons::body(lesson)),
        "example": scenes(example),
        "hasPractice": lesson.practice().is_some(),
        "next": lesson.next().map(Lesson::slug),
    }})
}

pub fn practice(exercise: Exercise) -> Value {
    json!({"practice": {
        "grid": exercise.grid,
        "title": say!("practice-heading", technique = exercise.technique).plain(),
        "scene": scene(&picture(exercise), &lessons::task(exercise.technique)),
    }})
}

pub fn marked(technique: Technique, answer: Candidate, marked: Result<Example, Miss>) -> Value {
    match marked {
        Ok(step) => json!({"said": spans(&lessons::praise(technique, answer)), "steps": scenes(&step)}),
        Err(miss) => json!({"said": spans(&lessons::correction(technique, answer, miss))}),
    }
}

pub fn revealed(step: &Example) -> Value {
    json!({"said": spans(&say!("practice-shown")), "steps": scenes(step)})
}

fn scenes(example: &Example) -> Vec<Value> {
    match example {
        Example::None => Vec::new(),
        Example::Position(picture) => vec![scene(picture, &Text::Empty)],
        Example::Step(hint, givens) => steps(hint, *givens),
    }
}
