from fractions import Fraction as Fraction
