//! The perspective that takes a flat lattice of cells into the picture.

use nalgebra::{Matrix3, SMatrix, SVector, Vector2};

pub type Point = Vector2<f32>;

/// A point of the lattice, where it is seen, and how much that sighting counts.
pub type Sighting = (Point, Point, f32);

#[derive(Clone, Copy)]
pub struct Projection(Matrix3<f32>);

impl Projection {
    /// By least squares. None if the sightings do not settle it.
    pub fn fitted(sightings: &[Sighting]) -> Option<Self> {
        // Both sets of points are centred, and the picture's brought to the lattice's scale.
        let mean = |point: fn(&Sighting) -> Point| {
            sightings.iter().map(point).sum::<Point>() / sightings.len() as f32
        };
        let (from_middle, to_middle) = (mean(|one| one.0), mean(|one| one.1));
        let spreads: Point = sightings
            .iter()
            .map(|(from, to, _)| Point::new((from - from_middle).norm(), (to - to_middle).norm()))
            .sum();
        let scale = spreads.y / spreads.x;

        let (mut normal, mut target) = (SMatrix::<f32, 8, 8>::zeros(), SVector::<f32, 8>::zeros());
        for &(from, to, weight) in sightings {
            let ([u, v], [x, y]): ([f32; 2], [f32; 2]) =
                ((from - from_middle).into(), ((to - to_middle) / scale).into());
            for (row, seen) in [
                ([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x),
                ([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y),
            ] {
                let row = SVector::from(row);
                normal += row * row.transpose() * weight;
                target += row * seen * weight;
            }
        }
        // A few nearby points say little about perspective, so it is held back until there are more.
        (normal[(6, 6)], normal[(7, 7)]) = (normal[(6, 6)] + 1.0, normal[(7, 7)] + 1.0);
        let h = normal.cholesky()?.solve(&target);
        let centred = Matrix3::new(h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1.0);
        let matrix = Matrix3::new_scaling(scale).append_translation(&to_middle)
            * centred
            * Matrix3::new_translation(&-from_middle);
        matrix.iter().all(|entry| entry.is_finite()).then_some(Self(matrix))
    }

    pub fn apply(&self, point: Point) -> Point {
        let seen = self.0 * point.push(1.0);
        seen.xy() / seen.z
    }

    /// How long a cell's side looks around this point.
    pub fn pitch(&self, at: Point) -> f32 {
        [Point::x(), Point::y()]
            .map(|step| (self.apply(at + step) - self.apply(at)).norm())
            .iter()
            .sum::<f32>()
            / 2.0
    }
}
